import type { Rules } from '@lilypad-arcade/engine';
import type { Options } from './options.js';
import { createSoloRules, needsExtras, type ExtraRules } from './solo.js';
import type { Action, Cue, State } from './state.js';

let loaded: ExtraRules | undefined;

async function loadExtras(): Promise<void> {
  loaded = (await import('./effects/level-sets.js')).extraRules;
}

/** The rules for one player, which fetch the further bricks and the bonuses when a run first needs them. */
export const lazyRules: Rules<State, Action, Cue, Options> = {
  ...createSoloRules(() => {
    if (!loaded) throw new Error('Set not loaded: await rules.load(options).');
    return loaded;
  }),
  load: (options) => (!loaded && needsExtras(options) ? loadExtras() : undefined),
};
