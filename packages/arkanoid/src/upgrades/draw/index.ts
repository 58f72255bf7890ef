import type { View } from '@lilypad-arcade/cabinet/drawing';
import { createView as createFieldView } from '../../draw/index.js';
import type { Cue } from '../../rules/state.js';
import { isUpgradeCue } from '../../rules/upgrades/cues.js';
import type { UpgradeCue, UpgradeState } from '../../rules/upgrades/state.js';
import { drawChoice } from './choice.js';
import { Tray } from './tray.js';

/** Makes what draws one run: the usual field, with the cards and the player's upgrades over it. */
export function createView(): View<UpgradeState, Cue | UpgradeCue> {
  const field = createFieldView();
  const tray = new Tray();
  return {
    ...field,
    react(cue, state) {
      if (!isUpgradeCue(cue)) field.react?.(cue, state);
      else if ('upgrade' in cue) tray.light(cue.upgrade);
    },
    draw(state, frame) {
      field.draw(state, frame);
      if (state.choice) drawChoice(state, state.choice, frame);
      tray.draw(state, frame);
    },
  };
}
