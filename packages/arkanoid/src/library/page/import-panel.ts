import { html, nothing, type TemplateResult } from 'lit';
import { ROUNDS } from '../../rules/rounds.js';
import type { FileReport } from '../../sets/import-files.js';
import { describeImport, figure, plural, setName } from '../../sets/wording.js';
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
      state.say('The browser wants a click, tap or key press to choose a file.');
    }
  };
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    onFiles([...(input.files ?? [])]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  };
  return html`
    <button class="primary import" @click=${pick}>Import level files</button>
    <input type="file" multiple hidden @change=${take} />
  `;
}

/** What the library is for, while it has no set but the player's own. */
export function welcome(): TemplateResult {
  return html`
    <div class="fan">
      ${SAMPLES.map(({ layout }) => html`<arcade-arkanoid-preview .layout=${layout}></arcade-arkanoid-preview>`)}
    </div>
    <h2>Fill the shelf with more Arkanoid</h2>
    <p>
      Bring in level sets from LBreakout2 or LBreakoutHD, or files from this arcade's editor. Each
      set keeps its own progress, unfinished run and best score, in this browser.
    </p>
  `;
}

/** The progress of an import, and then its report. */
export function importStatus(state: LibraryState, dismiss: () => void): TemplateResult {
  const { progress } = state;
  const reports = progress ? [] : state.reports;
  const summary = state.notice || describeImport(reports);
  const faultsFirst = [...reports].sort(
    (first, second) => Number(second.outcome === 'failed') - Number(first.outcome === 'failed'),
  );
  return html`
    <div class="report ${progress || summary ? 'shown' : ''}">
      <p role="status">${progress ? 'Importing…' : summary}</p>
      ${
        progress
          ? html`<p class="note">${figure(progress.done)} of ${figure(progress.total)}</p>
              ${progressBar('Files imported', progress.done, progress.total)}`
          : nothing
      }
      ${
        summary && !progress
          ? html`<button @click=${dismiss}>Dismiss</button>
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
  if (report.outcome === 'failed') return html`<li class="warning">${file} ${report.fault}</li>`;
  if (report.outcome === 'known') {
    const name = setName(report.set);
    // Under its own name, it is easy to find.
    if (report.file.startsWith(name)) return nothing;
    return html`<li>${file} It is already here, as “<bdi>${name}</bdi>”.</li>`;
  }
  const skipped = plural(
    report.skipped,
    '1 level has nothing to break.',
    '# levels have nothing to break.',
  );
  return skipped ? html`<li>${file} ${skipped}</li>` : nothing;
}
