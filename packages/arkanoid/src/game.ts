import { withLazyModes, type Game } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import { createView } from './draw/index.js';
import { roundName } from './draw/round-name.js';
import type { Action, Cue, Options, State } from './rules/index.js';
import { lazyRules } from './rules/lazy.js';
import { screenOf } from './rules/options.js';
import { WORLD } from './rules/state.js';

/** Arkanoid, as a cabinet hosts it. */
export const game: Game<State, Action, Cue, Options> = withLazyModes<State, Action, Cue, Options>({
  rules: lazyRules,
  title: 'Arkanoid',
  goal: defineMessage('Break every brick. Aim with the ends of the paddle.'),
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
  controls: {
    [defineMessage('Move')]: ['left', 'right'],
    [defineMessage('Launch, fire')]: ['fire'],
  },
  modes: [
    {
      id: 'standard',
      label: defineMessage('Solo'),
      description: defineMessage('32 rounds, and then the Heron King.'),
    },
    {
      id: 'upgrades',
      label: defineMessage('Upgrades'),
      description: defineMessage('20 rounds, ever stronger.'),
      load: () => import('./upgrades/index.js'),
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
  describeStart(options) {
    const screen = screenOf(options);
    if (screen) return { note: msg('Clear this screen to win.'), highScore: screen.highScore };
    const round = options.rounds?.[options.level - 1];
    return round && { note: round.name };
  },
  describeEnd(state) {
    const { outcome, boss, customScreen } = state;
    const { remaining } = state.grid;
    const name = roundName(state);
    if (outcome === 'won') {
      if (boss) return msg('The Heron King is beaten, and the pond is safe.');
      return customScreen ? msg('You finished your screen.') : msg(str`You finished ${name}.`);
    }
    if (boss)
      return msg(
        str`The Heron King took ${boss.damage} of ${boss.strength} {1, plural, one {hit} other {hits}}.`,
      );
    return customScreen
      ? msg(str`${remaining} {0, plural, one {brick} other {bricks}} left in your screen.`)
      : msg(str`${remaining} {0, plural, one {brick} other {bricks}} left in ${name}.`);
  },
});
