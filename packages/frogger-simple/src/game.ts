import { withLazyModes, type Game } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { createView } from './draw/index.js';
import { soloRules } from './rules/solo.js';
import type { Action, Cue, HazardKind, Options, State } from './rules/state.js';

const ENDINGS: Readonly<Record<HazardKind, (level: number) => string>> = {
  car: (level) => msg(str`Hit by a car on level ${level}.`),
  ball: (level) => msg(str`Bowled over by a beach ball on level ${level}.`),
  dart: (level) => msg(str`Struck by a paper plane on level ${level}.`),
};

/** Frogger-simple, ready for a cabinet. */
export const game: Game<State, Action, Cue, Options> = withLazyModes<State, Action, Cue, Options>({
  rules: soloRules,
  title: 'Frogger-simple',
  goal: defineMessage(
    'Jump to the top and touch nothing. A lane is unsafe once its gauge is full.',
  ),
  accent: '#ffc94d',
  world: 'fill',
  bindings: { ...DIRECTION_BINDINGS, tap: 'up' },
  controls: { [defineMessage('Jump')]: ['up', 'left', 'down', 'right'] },
  modes: [
    {
      id: 'standard',
      label: defineMessage('Solo'),
      description: defineMessage('One life, and ever more lanes.'),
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
  describeEnd: ({ endedBy, level }) => (endedBy ? ENDINGS[endedBy](level) : ''),
});
