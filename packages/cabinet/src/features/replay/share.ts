import {
  LinkQuery,
  MAX_LINK_LENGTH,
  packRun,
  replayFile,
  type SharedRun,
} from '@lilypad-arcade/runs';
import { html, type TemplateResult } from 'lit';
import { copyText } from '../../host/clipboard.js';
import { download } from '../../host/download.js';
import { pageLink } from '../../host/link-making.js';
import type { CabinetHost } from '../../host/properties.js';

/** Copies a run's link, or downloads its file if a link would be too long. Gives what to show. */
export async function shareRun(host: CabinetHost, run: SharedRun): Promise<TemplateResult> {
  const link = linkTo(host, run);
  if (!link) return html`<p class="note shared" role="status">${saveFile(run)}</p>`;
  return html`
    <div class="field shared">
      <span role="status">${(await copyText(link)) ? 'Link copied' : 'Copy this'}</span>
      <input
        readonly
        aria-label="Replay link"
        .value=${link}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
    </div>
  `;
}

function linkTo(host: CabinetHost, run: SharedRun): string | undefined {
  // Packing only lengthens a run, and refuses a huge one.
  if (JSON.stringify(run.record).length > 2 * MAX_LINK_LENGTH) return undefined;
  const link = (host.makeLink ?? pageLink)(new LinkQuery({ watch: packRun(run) }));
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

function saveFile(run: SharedRun): string {
  try {
    const file = replayFile(run);
    return download(file.name, file, 'This run is too long for a link, so it was saved as a file.');
  } catch {
    return 'This run is too long to share.';
  }
}
