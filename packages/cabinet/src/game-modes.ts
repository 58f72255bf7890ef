import {
  withModes,
  type BaseCue,
  type ModeRules,
  type StandardOptions,
} from '@lilypad-arcade/engine';
import type { Game } from './game.js';
import type { ModeParts } from './mode.js';

/** A game as it is in one of its modes. */
export function inMode(game: Game, mode: string | undefined): Game & ModeParts {
  return { ...game, ...game.modes?.find(({ id }) => id === mode) };
}

function refuse(): never {
  throw new Error('Mode not loaded: await rules.load(options).');
}

/** Makes a game whose modes call their `load` when a run first needs them. The default mode has none. */
export function withLazyModes<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(game: Game<State, Action, Cue, Options>): Game<State, Action, Cue, Options> {
  const modes = game.modes?.map((mode) => ({ ...mode })) ?? [];
  const unloaded: ModeRules = { create: refuse, step: refuse, status: refuse };
  const modeRules = Object.fromEntries(modes.map(({ id, load }) => [id, load && unloaded]));

  function load(options: { mode?: unknown }): Promise<void> | undefined {
    const mode = modes.find(({ id }) => id === options.mode && modeRules[id] === unloaded);
    if (!mode) return game.rules.load?.(options);
    return mode.load?.().then(({ rules, parts }) => {
      modeRules[mode.id] = rules;
      Object.assign(mode, parts);
    });
  }
  return { ...game, modes, rules: { ...withModes(game.rules, modeRules), load } };
}
