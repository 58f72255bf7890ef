import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { ease } from '../../draw/motion.js';
import type { MatchState, Seat } from '../../rules/index.js';
import { WORLD } from '../../rules/state.js';
import { countTicks, isDecided, isMatchPoint } from '../../rules/versus/progress.js';
import { rivalOf } from '../../rules/versus/seats.js';
import { wordsSprite } from './looks.js';

const CENTRE = WORLD.width / 2;
const HEADING_Y = 452;
const DETAIL_Y = 502;
const PLAIN = '#f2f5ff';
const GOLD = '#ffc94d';
const POP_TICKS = 12;
/** The clock shows for the last of these. */
const CLOCK_SECONDS = 30;

/** Tells a player how the match stands, in their own half. The frame is one from their seat. */
export function drawNotices(state: MatchState, seat: Seat, frame: Frame): void {
  const { phase, phaseTicks, round, players, victor, grid, ticksLeft } = state;
  const { colour } = PLAYERS[seat];
  const say = (y: number, ageTicks: number, ...words: Parameters<typeof wordsSprite>): void => {
    const grown = frame.reducedMotion ? 1 : ease(ageTicks + frame.alpha, 0, POP_TICKS);
    const scale = 1.5 - grown / 2;
    frame.stamp(wordsSprite(...words), CENTRE, y, { scaleX: scale, scaleY: scale, opacity: grown });
  };

  if (phase === 'count' && round === 1) {
    // Before its first tick, the match is only the picture behind a start screen.
    if (phaseTicks === 0) return;
    const left = Math.ceil((countTicks(round) - phaseTicks + 1) / TICKS_PER_SECOND);
    say(HEADING_Y, (phaseTicks - 1) % TICKS_PER_SECOND, `${left}`, 44, colour);
    say(DETAIL_Y, phaseTicks, `Player ${seat + 1}`, 14, colour);
  } else if (phase === 'count') {
    say(HEADING_Y, phaseTicks, grid.name, 22, PLAIN);
    if (isMatchPoint(state)) say(DETAIL_Y, phaseTicks, 'Match point', 16, GOLD);
  } else if (phase !== 'rally') {
    const ageTicks = phase === 'over' ? POP_TICKS : phaseTicks;
    const tally = `${players[seat].goals} - ${players[rivalOf(seat)].goals}`;
    if (victor === seat)
      say(HEADING_Y, ageTicks, isDecided(state) ? 'Winner!' : 'Goal!', 36, colour);
    say(DETAIL_Y, ageTicks, tally, 22, PLAIN);
  }

  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  if (seconds <= CLOCK_SECONDS && !isDecided(state)) {
    frame.stamp(wordsSprite(`Time ${seconds}`, 12, GOLD), WORLD.width - 64, WORLD.height - 12);
  }
}
