import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import { startDownload } from '@lilypad-arcade/cabinet/menus';
import { nextTask, type StoredSet } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { formatLevels } from '../levels/index.js';
import { button } from '../sets/button.js';
import { takeFiles } from '../sets/file-input.js';
import type { FileReport } from '../sets/import-files.js';
import { needsMending } from '../sets/mend.js';
import { nameText, setName } from '../sets/names.js';
import { tell } from '../sets/sentences.js';
import { describeImport, describeTrimmed } from '../sets/wording.js';
import type { EditorState } from './editor-state.js';
import type { Workspace } from './workspace.js';

/** Import and export, and what came of the last import. */
export function fileActions(workspace: Workspace, state: EditorState): TemplateResult {
  const importChosen = (event: Event): void => void workspace.import(takeFiles(event));
  // The picker names no file type, as LBreakout's files have none.
  return html`
    <div class="row snug">
      <label class="button"
        >${msg('Import')}<input type="file" multiple @change=${importChosen}
      /></label>
      ${button(msg('Export'), () => void exportSet(state, workspace.named), { off: state.set.levels.length === 0 })}
    </div>
    <p class="notice" role="status">${describeImport(workspace.reports)}</p>
    ${faults(workspace.reports)}
  `;
}

function faults(reports: readonly FileReport[]): TemplateResult | typeof nothing {
  const items = reports.flatMap((report) => faultOf(report) ?? []);
  if (items.length === 0) return nothing;
  return html`
    <ul class="faults notice warning" tabindex="0" aria-label=${msg('Files with faults')}>
      ${items}
    </ul>
  `;
}

function faultOf(report: FileReport): TemplateResult | undefined {
  const { file } = report;
  if (report.outcome === 'failed')
    return html`<li>${msg(str`Nothing was added from “${file}”.`)} ${tell(report.fault)}</li>`;
  const trimmed = describeTrimmed(report);
  return trimmed
    ? html`<li>
        <b><bdi>${file}</bdi></b> ${trimmed}
      </li>`
    : undefined;
}

async function exportSet(state: EditorState, named: StoredSet | undefined): Promise<void> {
  state.say(defineMessage('Exporting…'));
  await nextTask();
  const { start, levels } = state.set.part;
  const file = new Blob([formatLevels(state.rounds)], { type: 'text/plain' });
  // An import names a set after its file.
  const stem = named ? nameText(setName(named), state.set.write) : 'arkanoid-levels';
  const name = start > 0 ? `${stem}-from-${start + 1}.txt` : `${stem}.txt`;
  await nextTask();
  const mended = levels.filter(needsMending).length;
  const done =
    mended > 0
      ? defineMessage(
          str`Exported ${levels.length} {0, plural, one {level} other {levels}}, ${mended} of them mended. A backup keeps the originals.`,
        )
      : defineMessage(str`Exported ${levels.length} {0, plural, one {level} other {levels}}.`);
  state.say(done, ...startDownload(name, file));
}
