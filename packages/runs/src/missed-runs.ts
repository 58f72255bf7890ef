import type { Rules } from '@lilypad-arcade/engine';
import { randomId, type MissedRun } from '@lilypad-arcade/storage';
import type { RunSubject } from './events.js';
import type { RunManager } from './run-manager.js';
import { modeOf } from './terms.js';

/** A run as it stands. A debug run is never saved. */
export function toSave(
  rules: Rules,
  { run, metadata }: RunSubject,
  date: number,
): MissedRun | undefined {
  const { kind } = metadata;
  const { score, level, lives, outcome } = run.status;
  if (kind === 'debug') return undefined;
  return {
    ...metadata,
    kind,
    game: rules.id,
    mode: modeOf(rules, run.options),
    seed: run.seed,
    tick: run.tick,
    score,
    level,
    lives,
    outcome,
    date,
    snapshot: run.snapshot(),
    record: run.record(),
    revision: randomId(),
  };
}

/**
 * Stands in for a `Persistence` that has yet to load: `keep` gets each moment for its `takeUp`, in
 * place of the last of that run. Returns a function that stops it.
 */
export function noteMissedRuns(runs: RunManager, keep: (run: MissedRun) => void): () => void {
  let last: MissedRun | undefined;
  return runs.subscribe((event) => {
    if (event.type === 'checkpoint' || event.type === 'over') {
      last = toSave(runs.rules, event, runs.now());
      // One that has never moved would only hide an earlier save.
      if (last?.tick) keep(last);
    }
    if (event.type === 'start' && event.from !== 'ready' && last?.id === event.previousId) {
      keep({ ...last, givenUp: true });
    }
  });
}
