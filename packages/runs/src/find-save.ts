import type { Rules, Snapshot } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import { planRun, requestOf, type RunConfig, type RunRequest } from './plan.js';
import { isRanked } from './ranking.js';
import { sameJson } from './same-json.js';
import { modeOf, unrankedOptions } from './terms.js';

/** Practice at any level, even one reopened with its score and lives, is the same practice. */
const ANY_START = { level: undefined, startScore: undefined, startLives: undefined };

/** What a save's snapshot claims to be. It may be damaged, or from other rules. */
export function snapshotOf(save: SavedRun): Partial<Snapshot<unknown, Record<string, unknown>>> {
  return save.snapshot ?? {};
}

/** Whether a later version of the rules wrote a save. It is then left alone. */
export function isTooNew(rules: Rules, save: SavedRun): boolean {
  const { version } = snapshotOf(save);
  return typeof version === 'number' && version > rules.version;
}

/** The level at which a saved run began. */
function startLevelOf(rules: Rules, save: SavedRun): number {
  const level = snapshotOf(save).options?.level;
  return typeof level === 'number' && !isRanked(save) ? level : rules.options.level.default;
}

/** Whether a request continues a save. Each kind of run, in each mode, has its own. */
export function continues(
  rules: Rules,
  config: RunConfig,
  request: RunRequest,
  save: SavedRun,
): boolean {
  const { seed = save.seed, options, terms } = planRun(rules, config, request);
  const startOf = (given: object = {}): object =>
    unrankedOptions(rules, { ...given, ...(terms.kind === 'practice' && ANY_START) });
  return (
    save.kind === terms.kind &&
    save.mode === modeOf(rules, options) &&
    // An earlier day's run is still the daily one.
    (save.seed === seed || (terms.kind === 'daily' && !terms.rival)) &&
    // A race on the daily run has a save apart from the daily run itself.
    (terms.day ? terms.rival?.score === save.rival?.score : Boolean(terms.rival) || !save.rival) &&
    (isRanked(terms) || sameJson(startOf(options), startOf(snapshotOf(save).options)))
  );
}

/** Whether a game opens at a save, of any kind. A host that asks for another run gets that. */
export function opensAt(rules: Rules, config: RunConfig, save: SavedRun): boolean {
  const asked: { level?: unknown; mode?: string } = config.options ?? {};
  const level = startLevelOf(rules, save);
  const mode = config.mode ?? asked.mode ?? ('mode' in rules.options ? save.mode : undefined);
  return (
    !isTooNew(rules, save) &&
    (config.seed ?? save.seed) === save.seed &&
    (config.level ?? asked.level ?? level) === level &&
    continues(rules, { ...config, mode }, requestOf(save, level), save)
  );
}
