import type { Rules } from '@lilypad-arcade/engine';
import { BRICKS } from './content/bricks.js';
import { OPTIONS, type Options } from './options.js';
import { createState } from './progress.js';
import type { Round } from './rounds.js';
import type { Action, Cue, State } from './state.js';
import { playTick } from './tick.js';

type SoloRules = Rules<State, Action, Cue, Options>;

/** How a level set is played when it `needsExtras`. */
export type ExtraRules = Pick<SoloRules, 'create' | 'step'>;

/** Whether these options, checked or not, have a round with bonuses or with bricks that the campaign lacks. */
export function needsExtras({ rounds }: { rounds?: unknown }): boolean {
  const isExtra = (round?: Partial<Round>): boolean =>
    round?.bonuses !== undefined ||
    (String(round?.layout).match(/[^\s.]/g) ?? []).some((symbol) => !(symbol in BRICKS));
  return Array.isArray(rounds) && rounds.some(isExtra);
}

/** The rules of Arkanoid for one player. They call `extraRules` only for a run that needs them. */
export function createSoloRules(extraRules: () => ExtraRules): SoloRules {
  return {
    id: 'arkanoid',
    version: 2,
    // Version 1 had no wear. Its bricks and boss keep the strength that they were saved with.
    migrate({ paddle }) {
      paddle.wear = 0;
    },
    actions: ['left', 'right', 'fire'],
    options: OPTIONS,
    create: (options, random) =>
      (needsExtras(options) ? extraRules().create : createState)(options, random),
    step: (state, command, context) =>
      (state.extras ? extraRules().step : playTick)(state, command, context),
    status: ({ score, level, lives, outcome }) => ({ score, level, lives, outcome }),
  };
}
