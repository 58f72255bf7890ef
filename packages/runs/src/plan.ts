import { createRun, hashText, VERSUS_MODE, type Rules, type Run } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import type { Challenge } from './challenge.js';
import type { RunError } from './events.js';
import { modeOf, unrankedOptions, type Terms } from './terms.js';

/** The kind of run that the player wants. */
export type RunRequest =
  | { kind: 'normal' }
  | { kind: 'daily'; day: string }
  | { kind: 'practice'; level: number }
  | { kind: 'challenge'; rival: Challenge };

/** How the host wants runs to start. */
export interface RunConfig {
  seed?: number;
  /** It overrides `options.level`. */
  level?: number;
  /** It overrides `options.mode`. */
  mode?: string;
  options?: object;
  /** Makes each run a `debug` one. It starts as requested, but counts for nothing. */
  debug?: boolean;
}

/** How a run will start, and what it will count as. */
export interface RunPlan {
  /** None where any seed will do. */
  seed: number | undefined;
  options: object;
  terms: Terms;
}

export const DEBUG_TERMS: Terms = { kind: 'debug', slowed: false };

/** Decides a run's start and terms. A challenge that the host's mode or options rule out is void. A match has no kinds. */
export function planRun(rules: Rules, config: RunConfig, request: RunRequest): RunPlan {
  const isMatch = (config.mode ?? modeOf(rules, config.options)) === VERSUS_MODE;
  const plan = planRequest(rules, config, isMatch ? { kind: 'normal' } : request);
  return config.debug ? { ...plan, terms: DEBUG_TERMS } : plan;
}

function planRequest(rules: Rules, config: RunConfig, request: RunRequest): RunPlan {
  const { kind } = request;
  const sameForAll = kind === 'daily' || kind === 'challenge';
  let level = sameForAll ? rules.options.level.default : config.level;
  if (kind === 'practice') level = request.level;
  const chosen = Object.entries({ level, mode: config.mode });
  const options = {
    ...config.options,
    ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)),
  };
  const fair = Object.keys(unrankedOptions(rules, options)).length === 0;
  const terms: Terms = { kind: fair ? 'normal' : 'unranked', slowed: false };

  switch (kind) {
    case 'normal':
      return { seed: config.seed, options, terms };
    case 'practice':
      return { seed: config.seed, options, terms: { ...terms, kind } };
    case 'daily': {
      const { day } = request;
      const seed = hashText(`${rules.id} ${day}`);
      return { seed, options, terms: fair ? { ...terms, kind, day } : terms };
    }
    case 'challenge': {
      const { seed, mode, name, score, day, source } = request.rival;
      return fair && mode === modeOf(rules, options)
        ? {
            seed,
            options,
            terms: { ...terms, ...(day && { kind: 'daily', day }), rival: { name, score, source } },
          }
        : planRequest(rules, config, { kind: 'normal' });
    }
  }
}

/** A new run, or why there can be none. */
export function tryRun(rules: Rules, seed: number, options: object): [Run?, RunError?] {
  try {
    return [createRun(rules, { seed, options })];
  } catch (cause) {
    return [undefined, { code: cause instanceof RangeError ? 'bad-option' : 'crashed', cause }];
  }
}

/** The request that makes another run like a saved one, which started at this level. */
export function requestOf(save: SavedRun, level: number): RunRequest {
  const { kind, day, rival, game, mode, seed } = save;
  if (kind === 'practice') return { kind, level };
  if (rival) return { kind: 'challenge', rival: { ...rival, game, mode, seed, day } };
  return kind === 'daily' && day ? { kind, day } : { kind: 'normal' };
}
