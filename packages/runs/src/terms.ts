import { VERSUS_MODE, type Option, type Rules } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import { sameJson } from './same-json.js';

/** What a run counts as. */
export interface Terms extends Pick<SavedRun, 'day' | 'rival' | 'slowed'> {
  /** A `debug` run leaves nothing in storage: no score, no save and no level reached. */
  kind: SavedRun['kind'] | 'debug';
}

/** What sets a run apart from the others of its mode. */
export interface TableVariant {
  /** Some of it was played below full speed. */
  slowed?: boolean;
  /** It is the daily challenge of this UTC date. */
  day?: string;
}

/** The mode in score tables and events of a game that has no modes. */
export const STANDARD_MODE = 'standard';

/** The size of a world that fills its play area is not chosen. */
const ALWAYS_RANKED = ['width', 'height'];

/** A game's options by name, whatever they are. */
export function optionsOf(rules: Rules): Readonly<Record<string, Option<unknown> | undefined>> {
  return { ...rules.options };
}

/** The mode that these options choose. */
export function modeOf(rules: Rules, options: object = {}): string {
  const { mode = optionsOf(rules).mode?.default } = options as { mode?: unknown };
  return typeof mode === 'string' ? mode : STANDARD_MODE;
}

/** The options that give a run a start of its own, or two players. With any, its score compares with no other. */
export function unrankedOptions(rules: Rules, options: object): Record<string, unknown> {
  const ranked = [...ALWAYS_RANKED, ...(rules.rankedOptions ?? [])];
  const table = optionsOf(rules);
  return Object.fromEntries(
    Object.entries({ ...options, mode: modeOf(rules, options) }).filter(([name, value]) =>
      name === 'mode'
        ? value === VERSUS_MODE
        : value !== undefined && !ranked.includes(name) && !sameJson(value, table[name]?.default),
    ),
  );
}

/** Whether a run enters its mode's main table, rather than a daily or a slowed one. */
export function isInMainTable({ kind, slowed }: Terms): boolean {
  return kind === 'normal' && !slowed;
}

/** The `mode` under which storage keeps such runs, as in `arcade:daily:2027-03-14:slowed`. */
export function scoreTable(mode: string, { slowed, day }: TableVariant): string {
  return `${mode}${day ? `:daily:${day}` : ''}${slowed ? ':slowed' : ''}`;
}

/** The date in UTC, by default today's, as in `2027-03-14`. The daily challenge changes with it. */
export function utcDay(nowMs: number = Date.now()): string {
  return new Date(nowMs).toISOString().slice(0, 10);
}
