import { withLazyModes, type Game } from '@lilypad-arcade/cabinet';
import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { createView } from './draw/index.js';
import { soloRules } from './rules/solo.js';
import type { Action, Cue, HazardKind, Options, State } from './rules/state.js';

const ENDINGS: Readonly<Record<HazardKind, string>> = {
  car: 'Hit by a car',
  ball: 'Bowled over by a beach ball',
  dart: 'Struck by a paper plane',
};

/** Frogger-simple, ready for a cabinet. */
export const game: Game<State, Action, Cue, Options> = withLazyModes<State, Action, Cue, Options>({
  rules: soloRules,
  title: 'Frogger-simple',
  goal: 'Jump to the top and touch nothing. A lane is unsafe once its gauge is full.',
  accent: '#ffc94d',
  world: 'fill',
  bindings: { ...DIRECTION_BINDINGS, tap: 'up' },
  controls: { Jump: ['up', 'left', 'down', 'right'] },
  modes: [
    { id: 'standard', label: 'Solo', description: 'One life, and ever more lanes.' },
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
  describeEnd: ({ endedBy, level }) => (endedBy ? `${ENDINGS[endedBy]} on level ${level}.` : ''),
});
