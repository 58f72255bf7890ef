import {
  LinkQuery,
  MAX_LINK_LENGTH,
  packRun,
  replayFile,
  type SharedRun,
} from '@lilypad-arcade/runs';
import { html, type TemplateResult } from 'lit';
import { copyText } from '../../host/clipboard.js';
import { startDownload } from '../../host/download.js';
import { pageLink } from '../../host/link-making.js';
import type { CabinetHost } from '../../host/properties.js';
import { defineMessage, msg, translate, type Message } from '../../localize.js';
import { linkField } from '../link-field.js';

/** Copies a run's link, or downloads its file if a link would be too long. Gives what renders the outcome. */
export async function shareRun(host: CabinetHost, run: SharedRun): Promise<() => TemplateResult> {
  const link = linkTo(host, run);
  if (!link) {
    const notes = saveFile(run);
    return () =>
      html`<p class="note shared" role="status">
        ${notes.map((note) => translate(note)).join(' ')}
      </p>`;
  }
  const copied = await copyText(link);
  return () => html`<div class="field shared">${linkField(msg('Replay link'), link, copied)}</div>`;
}

function linkTo(host: CabinetHost, run: SharedRun): string | undefined {
  // Packing only lengthens a run, and refuses a huge one.
  if (JSON.stringify(run.record).length > 2 * MAX_LINK_LENGTH) return undefined;
  const link = (host.makeLink ?? pageLink)(new LinkQuery({ watch: packRun(run) }));
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

function saveFile(run: SharedRun): Message[] {
  try {
    const file = replayFile(run);
    return [
      defineMessage('This run is too long for a link, so it was saved as a file.'),
      ...startDownload(file.name, file),
    ];
  } catch {
    return [defineMessage('This run is too long to share.')];
  }
}
