import { download } from '@lilypad-arcade/cabinet/menus';
import type { StoredSet } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { formatLevels } from '../levels/index.js';
import type { FileReport } from '../sets/import-files.js';
import { needsMending } from '../sets/mend.js';
import { describeImport, setName } from '../sets/wording.js';
import { button } from './button.js';
import type { EditorState } from './editor-state.js';
import { counted } from './wording.js';
import type { Workspace } from './workspace.js';

/** Import and export, and what came of the last import. */
export function fileActions(workspace: Workspace, state: EditorState): TemplateResult {
  const importChosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    void workspace.import([...(input.files ?? [])]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  };
  // The picker names no file type, as LBreakout's files have none.
  return html`
    <div class="row snug">
      <label class="button">Import<input type="file" multiple @change=${importChosen} /></label>
      ${button('Export', () => exportSet(state, workspace.named), { off: state.set.levels.length === 0 })}
    </div>
    <p class="notice" role="status">${describeImport(workspace.reports)}</p>
    ${faults(workspace.reports)}
  `;
}

function faults(reports: readonly FileReport[]): TemplateResult | typeof nothing {
  const failed = reports.flatMap((report) => (report.outcome === 'failed' ? report : []));
  if (failed.length === 0) return nothing;
  return html`
    <ul class="faults notice warning" tabindex="0" aria-label="Files with faults">
      ${failed.map(({ file, fault }) => html`<li>Nothing was added from “${file}”. ${fault}</li>`)}
    </ul>
  `;
}

function exportSet(state: EditorState, named: StoredSet | undefined): void {
  const { start, levels } = state.set.part;
  const file = new Blob([formatLevels(state.rounds)], { type: 'text/plain' });
  // An import names a set after its file.
  const stem = named ? setName(named) : 'arkanoid-levels';
  const name = start > 0 ? `${stem}-from-${start + 1}.txt` : `${stem}.txt`;
  const exported = counted(levels.length, 'level');
  const mended = levels.filter(needsMending).length;
  const done =
    mended > 0
      ? `Exported ${exported}, ${mended} of them mended. A backup keeps the originals.`
      : `Exported ${exported}.`;
  state.say(download(name, file, done));
}
