import type { CabinetExtension } from '@lilypad-arcade/cabinet';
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
  } catch (error) {
    if (!(error instanceof LevelTextError)) throw error;
    const textContent = `This level link is damaged: ${error.reason} You can still play the usual game.`;
    const message = { slot: 'start', role: 'alert', className: 'warning', textContent };
    cabinet.prepend(Object.assign(document.createElement('p'), message));
  }
};
