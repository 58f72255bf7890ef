import { parseScoreTable } from '@lilypad-arcade/runs';
import type { ModeName } from '../modes.js';

/** One of a game's score tables. */
export interface Table {
  /** Its `mode` in storage. */
  name: string;
  /** Empty for the main table of a game with one mode. */
  title: string;
  day: string | undefined;
}

/**
 * Gives stored tables their titles and their order: by mode and speed, with the daily ones last and
 * the latest day first. A mode that the game does not have goes by its id, after the others.
 */
export function describeTables(modes: readonly ModeName[], names: Iterable<string>): Table[] {
  return [...new Set(names)]
    .map((name) => {
      const { mode, day, slowed } = parseScoreTable(name);
      const known = modes.find(({ id }) => id === mode);
      const label = known ? known.label : mode || 'Other runs';
      const title = [label, day && `Daily ${day}`, slowed && 'Slowed'].filter(Boolean).join(' · ');
      return { name, title, day, place: known ? modes.indexOf(known) : modes.length };
    })
    .sort(
      (first, second) =>
        compareDays(first.day, second.day) ||
        first.place - second.place ||
        (first.name < second.name ? -1 : 1),
    );
}

function compareDays(first: string | undefined, second: string | undefined): number {
  if (first === second) return 0;
  return !first || (second && first > second) ? -1 : 1;
}
