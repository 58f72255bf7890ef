import { withLazyModes, type Game } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';
import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { createView } from './draw/index.js';
import { describeEnd } from './endings.js';
import { soloRules } from './rules/solo.js';
import type { Action, Cue, Options, State } from './rules/state.js';
import { WORLD } from './rules/world.js';

/** Frogger-classic, as a cabinet hosts it. */
export const game: Game<State, Action, Cue, Options> = withLazyModes<State, Action, Cue, Options>({
  rules: soloRules,
  title: 'Frogger-classic',
  goal: defineMessage('Dodge the traffic, ride the river and hop into a home.'),
  accent: '#8cf06a',
  world: WORLD,
  bindings: { ...DIRECTION_BINDINGS, tap: 'up' },
  controls: { [defineMessage('Hop')]: ['up', 'left', 'down', 'right'] },
  modes: [
    {
      id: 'arcade',
      label: defineMessage('Arcade'),
      description: defineMessage('Three lives, and five homes to fill on each level.'),
    },
    {
      id: 'single',
      label: defineMessage('Single crossing'),
      description: defineMessage('One life and 30 seconds to reach any home.'),
    },
    {
      id: 'versus',
      label: defineMessage('Versus'),
      description: defineMessage('Two players, or one against the computer.'),
      load: () => import('./versus/index.js'),
    },
  ],
  messages: () => import('./locales/index.js'),
  createView,
  sound: async () => (await import('./sound.js')).soundtrack,
  debug: () => import('./hit-shapes.js'),
  ghost: () => import('./draw/ghost.js'),
  describeEnd,
});
