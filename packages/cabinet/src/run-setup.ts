import type { Run, StandardOptions } from '@lilypad-arcade/engine';
import type { Game } from './game.js';

/** The mode in score tables and events of a game that has no modes. */
export const STANDARD_MODE = 'standard';

/** Options that may differ from their defaults in a run that enters the score table. */
const FAIR_OPTIONS = new Set(['mode', 'width', 'height']);

/** An attribute that is not a whole number stays text, so that its error can quote it. */
export function wholeNumberOrText(attribute: string | null): number | string | undefined {
  if (attribute === null) return undefined;
  return /^\s*-?\d+\s*$/.test(attribute) ? Number(attribute) : attribute;
}

export function modeOf(run: Run | undefined): string {
  return (run?.options as { mode?: string } | undefined)?.mode ?? STANDARD_MODE;
}

/** The options that give a run a start of its own. With any, its score compares with no other. */
export function changedOptions({ rules }: Game, run: Run): string[] {
  return (Object.keys(rules.options) as (keyof StandardOptions)[]).filter(
    (name) => !FAIR_OPTIONS.has(name) && run.options[name] !== rules.options[name].default,
  );
}

export function randomSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}
