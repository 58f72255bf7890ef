import type { Rules } from '@lilypad-arcade/engine';
import { tryRun } from './plan.js';

/** Whether a run with these options can start at a level. A mode that ignores `level` cannot. */
export function canStartAt(rules: Rules, options: object | undefined, level: number): boolean {
  const [run] = tryRun(rules, 0, { ...options, level });
  return run?.status.level === level;
}
