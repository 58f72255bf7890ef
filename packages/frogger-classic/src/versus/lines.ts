import { defineMessage, msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { SEATS } from '@lilypad-arcade/engine';
import { newsLine } from '../draw/news.js';
import { homesOf, HOMES_TO_WIN, isOvertime, LEVELS_TO_WIN } from '../rules/versus/standing.js';
import type { MatchState } from '../rules/versus/state.js';

const TIME_LINES = {
  clock: defineMessage('Ahead when time ran out.'),
  distance: defineMessage('Further across when time ran out.'),
  toss: defineMessage('Level to the last, so a toss decided.'),
};

/** A line that says how a finished match was won. */
export function describeEnd(match: MatchState): string {
  const { decidedBy, players } = match;
  if (decidedBy !== 'home') return translate(TIME_LINES[decidedBy]);
  if (isOvertime(match)) return msg('First home in sudden death.');
  return players.some(({ levels }) => levels === 0)
    ? msg('Two levels to none.')
    : msg('Two levels to one.');
}

/** What a break announces. */
export function breakLine(match: MatchState): string {
  const { phase, victor, decidedBy } = match;
  const number = (victor ?? 0) + 1;
  if (phase === 'claim') return msg(str`Player ${number} claims the home!`);
  if (phase === 'cheer') return msg(str`Player ${number} takes the level!`);
  if (decidedBy === 'home') return msg(str`Player ${number} takes the match!`);
  return msg(str`Time! Player ${number} takes the match`);
}

/** What a level opens with. */
export function introLine({ round, level }: MatchState): string {
  return round === 1 ? msg('Three homes win a level') : newsLine(level, round);
}

/** What is at stake in the coming race. */
export function stakeLine(match: MatchState): string {
  if (isOvertime(match)) return msg('Sudden death: any home wins');
  const nearLevel = SEATS.filter((seat) => homesOf(match, seat) === HOMES_TO_WIN - 1);
  if (nearLevel.some((seat) => match.players[seat].levels === LEVELS_TO_WIN - 1))
    return msg('Match point');
  if (nearLevel.length > 0)
    return msg('Level point', { desc: 'As "Match point": the next home may win the level.' });
  const isFirst = match.owners.every((owner) => owner === null);
  return isFirst ? msg('Race to the lit home') : msg('Line up for the next home');
}
