import { OWN_SET } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_LEVELS } from '../levels/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { levelName, setName } from '../sets/wording.js';
import { button } from './button.js';
import type { EditorState } from './editor-state.js';
import { fileActions } from './file-actions.js';
import { levelList } from './level-list.js';
import { pickAndPress } from './pick-and-press.js';
import { setChooser } from './set-chooser.js';
import { counted } from './wording.js';
import type { Workspace } from './workspace.js';

/** The open set: its levels, and all that can be done with them. */
export function setPanel(
  workspace: Workspace,
  state: EditorState,
  { playSet, libraryRoute }: { playSet: () => void; libraryRoute: string | undefined },
): TemplateResult {
  const { text, failed } = state.notice;
  return html`
    <section class="set" aria-labelledby="set-title">
      ${setChooser(workspace, state, libraryRoute)} ${fileActions(workspace, state)}
      <div class="row">
        ${button('New level', () => state.change((set) => set.add()), { icon: 'add' })}
        ${button('Play the set', playSet, { icon: 'play', off: !state.canPlay })}
      </div>
      ${overfullNote(state)} ${levelActions(state)} ${levelList(state)}
      <p class="notice latest ${failed ? 'warning' : ''}" role="status">${text}</p>
      ${copyToSet(workspace, state)} ${builtInRounds(state)}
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
    state.change((set) => set.move(by), `“${levelName(current)}” is now number ${index + by + 1}.`);
  return html`
    <div class="row snug" role="group" aria-label="This level">
      ${button('Earlier', move(-1), { repeats: true, off: index < 1 })}
      ${button('Later', move(1), { repeats: true, off: index === levels.length - 1 })}
      ${button('Copy', () => state.change((set) => set.copy(), `Copied “${levelName(current)}”.`), { off: index < 0 })}
      ${button('Delete', () => state.change((set) => set.delete(), `Deleted “${levelName(current)}”. Undo brings it back.`), { off: index < 0 })}
    </div>
  `;
}

function copyToSet(workspace: Workspace, state: EditorState): TemplateResult | typeof nothing {
  const others = [undefined, ...workspace.catalog.sets].filter(
    (set) => set?.id !== workspace.named?.id,
  );
  if (others.length === 0 || state.set.index < 0) return nothing;
  return pickAndPress({
    id: 'target',
    label: 'Copy this level to another set',
    choices: others.map((set) => ({ value: set?.id ?? OWN_SET, text: setName(set) })),
    action: 'Copy there',
    act: (id) => void workspace.copyTo(id),
  });
}

function builtInRounds(state: EditorState): TemplateResult {
  return pickAndPress({
    id: 'round',
    label: 'Start from a built-in round',
    choices: ROUNDS.map(({ name }, index) => ({
      value: `${index}`,
      text: `${index + 1}. ${name}`,
    })),
    action: 'Add round',
    act(index) {
      const round = ROUNDS[Number(index)];
      if (round) state.change((set) => set.add([round]), `Added “${round.name}” as a new level.`);
    },
  });
}
