import { defineMessage, msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { OWN_SET } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_LEVELS } from '../levels/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { button } from '../sets/button.js';
import { levelName, nameText, setName } from '../sets/names.js';
import { tell } from '../sets/sentences.js';
import type { EditorState } from './editor-state.js';
import { fileActions } from './file-actions.js';
import { levelList } from './level-list.js';
import { pickAndPress } from './pick-and-press.js';
import { setChooser } from './set-chooser.js';
import type { Workspace } from './workspace.js';

/** The open set: its levels, and all that can be done with them. */
export function setPanel(
  workspace: Workspace,
  state: EditorState,
  { playSet, libraryRoute }: { playSet: () => void; libraryRoute: string | undefined },
): TemplateResult {
  const { sentences, failed } = state.notice;
  return html`
    <section class="set" aria-labelledby="set-title">
      ${setChooser(workspace, state, libraryRoute)} ${fileActions(workspace, state)}
      <div class="row">
        ${button(msg('New level'), () => state.change((set) => set.add()), { icon: 'add' })}
        ${button(msg('Play the set'), playSet, { icon: 'play', off: !state.canPlay })}
      </div>
      ${overfullNote(state)} ${levelActions(state)} ${levelList(state)}
      <p class="notice latest ${failed ? 'warning' : ''}" role="status">${tell(...sentences)}</p>
      ${copyToSet(workspace, state)} ${builtInRounds(state)}
    </section>
  `;
}

function overfullNote({ set }: EditorState): TemplateResult | typeof nothing {
  if (set.levels.length <= MAX_LEVELS) return nothing;
  const { start, levels } = set.part;
  return html`
    <p class="note warning">
      ${msg(str`A set holds ${MAX_LEVELS} {0, plural, one {level} other {levels}} at most, so Play and Export take numbers ${start + 1} to ${start + levels.length}. Choose one of the others to play or export those.`)}
    </p>
  `;
}

function levelActions(state: EditorState): TemplateResult {
  const { levels, index, current } = state.set;
  const name = levelName(current);
  const move = (by: -1 | 1) => () =>
    state.change(
      (set) => set.move(by),
      defineMessage(str`“${name}” is now number ${index + by + 1}.`, {
        desc: 'The first value is the name of a level',
      }),
    );
  const copy = (): void => state.change((set) => set.copy(), defineMessage(str`Copied “${name}”.`));
  const remove = (): void =>
    state.change(
      (set) => set.delete(),
      defineMessage(str`Deleted “${name}”. Undo brings it back.`),
    );
  return html`
    <div class="row snug" role="group" aria-label=${msg('This level')}>
      ${button(msg('Earlier', { desc: 'Moves a level up in its set' }), move(-1), { repeats: true, off: index < 1 })}
      ${button(msg('Later', { desc: 'Moves a level down in its set' }), move(1), { repeats: true, off: index === levels.length - 1 })}
      ${button(msg('Copy'), copy, { off: index < 0 })}
      ${button(msg('Delete'), remove, { off: index < 0 })}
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
    label: msg('Copy this level to another set'),
    choices: others.map((set) => ({ value: set?.id ?? OWN_SET, text: nameText(setName(set)) })),
    action: msg('Copy there'),
    act: (id) => void workspace.copyTo(id),
  });
}

function builtInRounds(state: EditorState): TemplateResult {
  return pickAndPress({
    id: 'round',
    label: msg('Start from a built-in round'),
    choices: ROUNDS.map(({ name }, index) => ({
      value: `${index}`,
      text: `${index + 1}. ${translate(name)}`,
    })),
    action: msg('Add round'),
    act(index) {
      const round = ROUNDS[Number(index)];
      if (!round) return;
      const name = state.set.write(round.name);
      state.change(
        (set) => set.add([{ ...round, name }]),
        defineMessage(str`Added “${name}” as a new level.`),
      );
    },
  });
}
