import type { Game } from '@lilypad-arcade/cabinet';
import { createView } from './draw/index.js';
import { rules, type Action, type Cue, type State } from './rules/index.js';
import { WORLD } from './rules/state.js';

/** Arkanoid, as a cabinet hosts it. */
export const game: Game<State, Action, Cue> = {
  rules,
  title: 'Arkanoid',
  goal: 'Break every brick. Aim with the ends of the paddle.',
  accent: '#ff6fb5',
  world: WORLD,
  bindings: {
    keys: {
      left: ['ArrowLeft', 'KeyA', 'KeyJ'],
      right: ['ArrowRight', 'KeyD', 'KeyL'],
      fire: ['Space', 'ArrowUp', 'KeyW', 'KeyI'],
    },
    pointer: true,
    press: 'fire',
  },
  controls: { Move: ['left', 'right'], Launch: ['fire'] },
  createView,
  sound: async () => (await import('./sound.js')).soundtrack,
  describeEnd({ outcome, grid: { remaining, name } }) {
    if (outcome === 'won') return 'You cleared every round.';
    return `${remaining} ${remaining === 1 ? 'brick' : 'bricks'} left in ${name}.`;
  },
};
