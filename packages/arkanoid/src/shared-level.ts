import type { CabinetExtension } from '@lilypad-arcade/cabinet';
import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { renderFor } from './language.js';
import { readLevelLink } from './level-link.js';
import { LevelTextError } from './levels/index.js';
import type { Options } from './rules/index.js';

/** Plays the level that a link holds, or says that the link is damaged. */
export const extend: CabinetExtension = (cabinet, { query, address }) => {
  try {
    const round = readLevelLink(address ?? query.toString());
    if (!round) return;
    const options: Partial<Options> = { rounds: [round] };
    cabinet.options = options;
    cabinet.mode = 'standard';
    cabinet.removeAttribute('fresh');
  } catch (error) {
    if (!(error instanceof LevelTextError)) throw error;
    const { reason } = error.forPlayer;
    const warning = Object.assign(document.createElement('p'), {
      slot: 'start',
      role: 'alert',
      className: 'warning',
    });
    renderFor(cabinet, warning, () =>
      msg(str`This level link is damaged: ${reason} You can still play the usual game.`, {
        desc: 'The value is a sentence, with its full stop',
      }),
    );
    cabinet.prepend(warning);
  }
};
