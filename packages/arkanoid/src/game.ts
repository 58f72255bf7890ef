import { withLazyModes, type Game } from '@lilypad-arcade/cabinet';
import { createView } from './draw/index.js';
import type { Action, Cue, Options, State } from './rules/index.js';
import { lazyRules } from './rules/lazy.js';
import { screenOf } from './rules/options.js';
import { WORLD } from './rules/state.js';

/** Arkanoid, as a cabinet hosts it. */
export const game: Game<State, Action, Cue, Options> = withLazyModes<State, Action, Cue, Options>({
  rules: lazyRules,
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
    buttons: { left: [14], right: [15], fire: [0] },
    stick: true,
    pointer: 'steers',
    press: 'fire',
  },
  controls: { Move: ['left', 'right'], 'Launch, fire': ['fire'] },
  modes: [
    { id: 'standard', label: 'Solo', description: '32 rounds, and then the Heron King.' },
    {
      id: 'upgrades',
      label: 'Upgrades',
      description: '20 rounds, ever stronger.',
      load: () => import('./upgrades/index.js'),
    },
    {
      id: 'versus',
      label: 'Versus',
      description: 'Two players, or one against the computer.',
      load: () => import('./versus/index.js'),
    },
  ],
  createView,
  sound: async () => (await import('./sound.js')).soundtrack,
  debug: () => import('./hit-shapes.js'),
  ghost: () => import('./draw/ghost.js'),
  describeStart(options) {
    const screen = screenOf(options);
    if (screen) return { note: 'Clear this screen to win.', highScore: screen.highScore };
    const round = options.rounds?.[options.level - 1];
    return round && { note: round.name };
  },
  describeEnd({ outcome, boss, grid: { remaining, name } }) {
    if (outcome === 'won') {
      return boss ? 'The Heron King is beaten, and the pond is safe.' : `You finished ${name}.`;
    }
    if (boss) return `${name} took ${boss.damage} of ${boss.strength} hits.`;
    return `${remaining} ${remaining === 1 ? 'brick' : 'bricks'} left in ${name}.`;
  },
});
