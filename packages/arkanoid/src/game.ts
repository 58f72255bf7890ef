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
  controls: { Move: ['left', 'right'], 'Launch, fire': ['fire'] },
  createView,
  sound: async () => (await import('./sound.js')).soundtrack,
  describeEnd({ outcome, boss, grid: { remaining, name } }) {
    if (outcome === 'won') return 'The Heron King is beaten, and the pond is safe.';
    if (boss) return `${name} took ${boss.damage} of ${boss.strength} hits.`;
    return `${remaining} ${remaining === 1 ? 'brick' : 'bricks'} left in ${name}.`;
  },
};
