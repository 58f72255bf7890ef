import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS, TICKS_PER_SECOND, type Seat } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { ease } from '../../draw/motion.js';
import { INK } from '../../draw/tones.js';
import { wordsSprite } from '../../draw/words-sprite.js';
import type { MatchState } from '../../rules/index.js';
import { WORLD } from '../../rules/state.js';
import { countTicks } from '../../rules/versus/progress.js';
import { isDecided, isMatchPoint } from '../../rules/versus/standing.js';

const CENTRE = WORLD.width / 2;
const HEADING = { x: CENTRE, y: 452 };
const DETAIL = { x: CENTRE, y: 504 };
/** How far each player's goals are from the dash between them. */
const TALLY_GAP = 34;
const PLAIN = '#f2f5ff';
const GOLD = '#ffc94d';
const POP_TICKS = 12;
/** The clock shows for the last of these. */
const CLOCK_SECONDS = 30;
const CLOCK_WIDTH = 116;

/** Tells a player how the match stands, in their own half. The frame is one from their seat. */
export function drawNotices(state: MatchState, seat: Seat, frame: Frame): void {
  const { phase, phaseTicks, round, players, victor, grid, ticksLeft } = state;
  const { colour } = PLAYERS[seat];
  const say = (
    { x, y }: Point,
    ageTicks: number,
    ...words: Parameters<typeof wordsSprite>
  ): void => {
    const grown = frame.reducedMotion ? 1 : ease(ageTicks + frame.alpha, 0, POP_TICKS);
    const scale = 1.5 - grown / 2;
    frame.stamp(wordsSprite(...words), x, y, { scaleX: scale, scaleY: scale, opacity: grown });
  };

  if (phase === 'count' && round === 1) {
    // Before its first tick, the match is only the picture behind a start screen.
    if (phaseTicks === 0) return;
    const left = Math.ceil((countTicks(round) - phaseTicks + 1) / TICKS_PER_SECOND);
    say(HEADING, (phaseTicks - 1) % TICKS_PER_SECOND, `${left}`, 44, colour);
    say(DETAIL, phaseTicks, msg(str`Player ${seat + 1}`), 14, colour);
  } else if (phase === 'count') {
    say(HEADING, phaseTicks, translate(grid.name), 22, PLAIN);
    if (isMatchPoint(state)) say(DETAIL, phaseTicks, msg('Match point'), 16, GOLD);
  } else if (phase !== 'rally') {
    const ageTicks = phase === 'over' ? POP_TICKS : phaseTicks;
    if (victor === seat)
      say(
        HEADING,
        ageTicks,
        isDecided(state) ? msg('Winner!') : msg('Goal!', { desc: 'As in football.' }),
        36,
        colour,
      );
    say(DETAIL, ageTicks, '-', 22, PLAIN);
    for (const player of SEATS) {
      const place = { ...DETAIL, x: CENTRE + (player === seat ? -TALLY_GAP : TALLY_GAP) };
      say(place, ageTicks, `${players[player].goals}`, 26, PLAYERS[player].colour);
    }
  }

  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  if (seconds <= CLOCK_SECONDS && !isDecided(state)) {
    const time = msg(str`Time ${seconds}`, { desc: 'Seconds left. About 10 characters.' });
    frame.stamp(wordsSprite(time, 12, GOLD, INK, CLOCK_WIDTH), WORLD.width - 64, WORLD.height - 12);
  }
}
