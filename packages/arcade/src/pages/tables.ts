import { msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { describeDay } from '@lilypad-arcade/cabinet/menus';
import { parseScoreTable } from '@lilypad-arcade/runs';
import type { ModeName } from '../modes.js';

/** One of a game's score tables. */
export interface Table {
  /** Its `mode` in storage. */
  name: string;
  day: string | undefined;
}

/**
 * Gives stored tables their order: by mode and speed, with the daily ones last and
 * the latest day first. A mode that the game does not have goes after the others.
 */
export function sortTables(modes: readonly ModeName[], names: Iterable<string>): Table[] {
  return [...new Set(names)]
    .map((name) => {
      const { mode, day } = parseScoreTable(name);
      const known = modes.find(({ id }) => id === mode);
      return { name, day, place: known ? modes.indexOf(known) : modes.length };
    })
    .sort(
      (first, second) =>
        compareDays(first.day, second.day) ||
        first.place - second.place ||
        (first.name < second.name ? -1 : 1),
    );
}

/** Empty for the main table of a game with one mode. A mode that the game does not have goes by its id. */
export function tableTitle(modes: readonly ModeName[], name: string): string {
  const { mode, day, slowed } = parseScoreTable(name);
  const known = modes.find(({ id }) => id === mode);
  const label = known ? known.label && translate(known.label) : mode || msg('Other runs');
  const daily = day && msg(str`Daily ${describeDay(day)}`);
  return [label, daily, slowed && msg('Slowed')].filter(Boolean).join(' · ');
}

function compareDays(first: string | undefined, second: string | undefined): number {
  if (first === second) return 0;
  return !first || (second && first > second) ? -1 : 1;
}
