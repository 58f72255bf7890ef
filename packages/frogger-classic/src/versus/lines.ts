import { SEATS } from '@lilypad-arcade/engine';
import { newsOf } from '../rules/levels.js';
import { homesOf, HOMES_TO_WIN, isOvertime, LEVELS_TO_WIN } from '../rules/versus/standing.js';
import type { MatchState } from '../rules/versus/state.js';

const TIME_LINES = {
  clock: 'Ahead when time ran out.',
  distance: 'Further across when time ran out.',
  toss: 'Level to the last, so a toss decided.',
};

/** A line that says how a finished match was won. */
export function describeEnd(match: MatchState): string {
  const { decidedBy, players } = match;
  if (decidedBy !== 'home') return TIME_LINES[decidedBy];
  if (isOvertime(match)) return 'First home in sudden death.';
  return players.some(({ levels }) => levels === 0) ? 'Two levels to none.' : 'Two levels to one.';
}

/** What a break announces. */
export function breakLine(match: MatchState): string {
  const { phase, victor, decidedBy } = match;
  const number = (victor ?? 0) + 1;
  if (phase === 'claim') return `Player ${number} claims the home!`;
  if (phase === 'cheer') return `Player ${number} takes the level!`;
  if (decidedBy === 'home') return `Player ${number} takes the match!`;
  return `Time! Player ${number} takes the match`;
}

/** What a level opens with. */
export function introLine({ round, level }: MatchState): string {
  return round === 1 ? 'Three homes win a level' : `Level ${round}: ${newsOf(level)}`;
}

/** What is at stake in the coming race. */
export function stakeLine(match: MatchState): string {
  if (isOvertime(match)) return 'Sudden death: any home wins';
  const nearLevel = SEATS.filter((seat) => homesOf(match, seat) === HOMES_TO_WIN - 1);
  if (nearLevel.some((seat) => match.players[seat].levels === LEVELS_TO_WIN - 1))
    return 'Match point';
  if (nearLevel.length > 0) return 'Level point';
  const isFirst = match.owners.every((owner) => owner === null);
  return isFirst ? 'Race to the lit home' : 'Line up for the next home';
}
