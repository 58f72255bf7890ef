import { download } from '@lilypad-arcade/cabinet/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { formatLevels, MAX_LEVELS } from '../levels/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { button } from './button.js';
import { levelList } from './level-list.js';
import { needsMending } from './mend.js';
import { counted } from './wording.js';
import type { EditorState } from './editor-state.js';

/** The set: its levels, and all that can be done with them. */
export function setPanel(state: EditorState, playSet: () => void): TemplateResult {
  const { levels } = state.set;
  const { text, failed } = state.notice;
  return html`
    <section class="set" aria-labelledby="set-title">
      <h2 id="set-title">Your set <span class="note">${counted(levels.length, 'level')}</span></h2>
      <div class="row">
        ${button('New level', () => state.change((set) => set.add()), { icon: 'add' })}
        ${button('Play the set', playSet, { icon: 'play', off: !state.canPlay })}
      </div>
      ${overfullNote(state)} ${levelActions(state)} ${levelList(state)}
      <p class="notice ${failed ? 'warning' : ''}" role="status">${text}</p>
      ${builtInRounds(state)} ${fileActions(state)}
    </section>
  `;
}

function overfullNote({ set }: EditorState): TemplateResult | typeof nothing {
  if (set.levels.length <= MAX_LEVELS) return nothing;
  const { start, levels } = set.part;
  return html`
    <p class="note warning">
      A set holds ${counted(MAX_LEVELS, 'level')} at most, so Play and Export take numbers
      ${start + 1} to ${start + levels.length}. Choose one of the others to play or export those.
    </p>
  `;
}

function levelActions(state: EditorState): TemplateResult {
  const { levels, index, current } = state.set;
  const move = (by: -1 | 1) => () =>
    state.change((set) => set.move(by), `“${current.name}” is now number ${index + by + 1}.`);
  return html`
    <div class="row snug" role="group" aria-label="This level">
      ${button('Earlier', move(-1), { repeats: true, off: index < 1 })}
      ${button('Later', move(1), { repeats: true, off: index === levels.length - 1 })}
      ${button('Copy', () => state.change((set) => set.copy(), `Copied “${current.name}”.`), { off: index < 0 })}
      ${button('Delete', () => state.change((set) => set.delete(), `Deleted “${current.name}”. Undo brings it back.`), { off: index < 0 })}
    </div>
  `;
}

function builtInRounds(state: EditorState): TemplateResult {
  // On the click: a frame without `allow-forms` gets no `submit` event.
  const add = (event: Event): void => {
    event.preventDefault();
    const { form } = event.currentTarget as HTMLButtonElement;
    const round = ROUNDS[Number(new FormData(form ?? undefined).get('round'))];
    if (round) state.change((set) => set.add([round]), `Added “${round.name}” as a new level.`);
  };
  return html`
    <form>
      <label class="note" for="round">Start from a built-in round</label>
      <select id="round" name="round">
        ${ROUNDS.map(({ name }, index) => html`<option value=${index}>${index + 1}. ${name}</option>`)}
      </select>
      <button @click=${add}>Add round</button>
    </form>
  `;
}

function fileActions(state: EditorState): TemplateResult {
  const { levels } = state.set;
  const importChosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void state.import(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  };
  return html`
    <div class="row">
      <label class="button"
        >Import<input type="file" accept=".txt,text/plain" @change=${importChosen}
      /></label>
      ${button('Export', () => exportSet(state), { off: levels.length === 0 })}
    </div>
  `;
}

function exportSet(state: EditorState): void {
  const { start, levels } = state.set.part;
  const file = new Blob([formatLevels(state.rounds)], { type: 'text/plain' });
  const name = start > 0 ? `arkanoid-levels-from-${start + 1}.txt` : 'arkanoid-levels.txt';
  const exported = counted(levels.length, 'level');
  const mended = levels.filter(needsMending).length;
  const done =
    mended > 0
      ? `Exported ${exported}, ${mended} of them mended. A backup keeps the originals.`
      : `Exported ${exported}.`;
  state.say(download(name, file, done));
}
