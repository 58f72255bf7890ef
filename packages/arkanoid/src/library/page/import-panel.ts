import { defineMessage, msg, richMsg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { ROUNDS } from '../../rules/rounds.js';
import { takeFiles } from '../../sets/file-input.js';
import type { FileReport } from '../../sets/import-files.js';
import { nameTag, nameText, setName } from '../../sets/names.js';
import { tell } from '../../sets/sentences.js';
import { describeImport, describeTrimmed } from '../../sets/wording.js';
import type { LibraryState } from './library-state.js';
import { progressBar } from './progress-bar.js';

const SAMPLES = ROUNDS.slice(0, 3);

/** The button that opens the file picker. It names no file type, as LBreakout's files have none. */
export function importButton(
  state: LibraryState,
  onFiles: (files: File[]) => void,
): TemplateResult {
  const pick = ({ currentTarget }: Event): void => {
    try {
      ((currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).showPicker();
    } catch {
      // A gamepad's press does not count as a gesture in every browser.
      state.say(defineMessage('The browser wants a click, tap or key press to choose a file.'));
    }
  };
  return html`
    <button class="primary import" @click=${pick}>${msg('Import level files')}</button>
    <input type="file" multiple hidden @change=${(event: Event) => onFiles(takeFiles(event))} />
  `;
}

/** What the library is for, while it has no set but the player's own. */
export function welcome(): TemplateResult {
  return html`
    <div class="fan">
      ${SAMPLES.map(({ layout }) => html`<arcade-arkanoid-preview .layout=${layout}></arcade-arkanoid-preview>`)}
    </div>
    <h2>${msg('Fill the shelf with more Arkanoid')}</h2>
    <p>
      ${msg("Bring in level sets from LBreakout2 or LBreakoutHD, or files from this arcade's editor. Each set keeps its own progress, unfinished run and best score, in this browser.")}
    </p>
  `;
}

/** The progress of an import, and then its report. */
export function importStatus(state: LibraryState, dismiss: () => void): TemplateResult {
  const { progress } = state;
  const reports = progress ? [] : state.reports;
  const summary = state.notice ? translate(state.notice) : describeImport(reports);
  const faultsFirst = [...reports].sort(
    (first, second) => Number(second.outcome === 'failed') - Number(first.outcome === 'failed'),
  );
  return html`
    <div class="report ${progress || summary ? 'shown' : ''}">
      <p role="status">${progress ? msg('Importing…') : summary}</p>
      ${
        progress
          ? html`<p class="note">${msg(str`${progress.done} of ${progress.total}`)}</p>
              ${progressBar(msg('Files imported'), progress.done, progress.total)}`
          : nothing
      }
      ${
        summary && !progress
          ? html`<button @click=${dismiss}>${msg('Dismiss')}</button>
              <ul>
                ${faultsFirst.map(remark)}
              </ul>`
          : nothing
      }
    </div>
  `;
}

function remark(report: FileReport): TemplateResult | typeof nothing {
  const file = html`<b><bdi>${report.file}</bdi></b>`;
  if (report.outcome === 'failed')
    return html`<li class="warning">${file} ${tell(report.fault)}</li>`;
  if (report.outcome === 'known') {
    const name = setName(report.set);
    // Under its own name, it is easy to find.
    if (report.file.startsWith(nameText(name))) return nothing;
    return html`<li>
      ${file}
      ${richMsg(str`It is already here, as “${nameTag(name)}”.`, { desc: 'Said of a file. The value is the name of a set' })}
    </li>`;
  }
  const { skipped } = report;
  const trimmed = describeTrimmed(report);
  if (skipped === 0 && !trimmed) return nothing;
  return html`<li>
    ${file}
    ${skipped > 0 ? msg(str`${skipped} {0, plural, one {level has} other {levels have}} nothing to break.`) : nothing}
    ${trimmed}
  </li>`;
}
