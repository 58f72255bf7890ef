import type { Game } from '@lilypad-arcade/cabinet';
import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { createView } from './draw/index.js';
import {
  rules,
  type Action,
  type Cue,
  type HazardKind,
  type Options,
  type State,
} from './rules/index.js';

const ENDINGS: Readonly<Record<HazardKind, string>> = {
  car: 'Hit by a car',
  ball: 'Bowled over by a beach ball',
  dart: 'Struck by a paper plane',
};

/** Frogger-simple, ready for a cabinet. */
export const game: Game<State, Action, Cue, Options> = {
  rules,
  title: 'Frogger-simple',
  goal: 'Jump to the top and touch nothing. A lane is unsafe once its gauge is full.',
  accent: '#ffc94d',
  world: 'fill',
  bindings: { ...DIRECTION_BINDINGS, tap: 'up' },
  controls: { Jump: ['up', 'left', 'down', 'right'] },
  createView,
  sound: async () => (await import('./sound.js')).soundtrack,
  debug: () => import('./hit-shapes.js'),
  ghost: () => import('./draw/ghost.js'),
  describeEnd: ({ endedBy, level }) => (endedBy ? `${ENDINGS[endedBy]} on level ${level}.` : ''),
};
