import type { Bot, Command, Seat } from '@lilypad-arcade/engine';
import { soloField, type Field } from '../bot/field.js';
import type { Action, MatchBall, MatchState, State } from '../rules/index.js';
import { ballFrom, gridFrom, movingFrom, paddleFrom, pointFrom } from '../rules/versus/seats.js';

/** A ball of one's own is left alone unless it is due this long before one that could score. */
const SPARE_TICKS = 30;
const TURNED: Record<Action, Action> = { left: 'right', right: 'left', fire: 'fire' };

/** Lets a player that knows only the bottom of the field play the campaign, or either seat of a match. */
export function playingEitherMode(
  player: number | undefined,
  play: Bot<Field, Action>,
): Bot<State | MatchState, Action> {
  const seat = player === 1 ? 1 : 0;
  return (state) =>
    'players' in state ? commandFrom(seat, play(fieldFrom(seat, state))) : play(soloField(state));
}

/** A command as it is given from a seat: the second player's left is the screen's right. */
export function commandFrom(seat: Seat, command: Command<Action>): Command<Action> {
  if (seat === 0) return command;
  const { held, pressed, pointer } = command;
  return {
    held: held.map((action) => TURNED[action]),
    pressed: pressed.map((action) => TURNED[action]),
    ...(pointer && { pointer: pointFrom(seat, pointer) }),
  };
}

function fieldFrom(seat: Seat, state: MatchState): Field {
  const { capsule, paddle } = state.players[seat];
  const ownPaddle = paddleFrom(seat, paddle);
  const balls = state.phase === 'rally' ? state.balls.map((ball) => ballFrom(seat, ball)) : [];
  return {
    paddle: ownPaddle,
    balls: worthWatching(balls, seat, ownPaddle.y),
    capsule: capsule && movingFrom(seat, capsule),
    grid: gridFrom(seat, state.grid),
    roundTicks: state.phaseTicks,
    speed: 0,
    boss: null,
    exit: 0,
  };
}

/** A player's held balls, and then the free ones, less those of their own that would cost a goal. */
function worthWatching(balls: MatchBall[], seat: Seat, paddleY: number): MatchBall[] {
  const ticksToGo = ({ y, direction, speed }: MatchBall): number =>
    direction.y > 0 && y < paddleY ? (paddleY - y) / (direction.y * speed) : Infinity;
  const free = balls.filter(({ hold }) => !hold);
  const threats = free.filter(({ owner }) => owner !== seat).map(ticksToGo);
  const clashes = (ball: MatchBall): boolean =>
    threats.some((ticks) => Math.abs(ticks - ticksToGo(ball)) < SPARE_TICKS);
  return [
    ...balls.filter(({ hold, owner }) => hold && owner === seat),
    ...free.filter((ball) => ball.owner !== seat || !clashes(ball)),
  ];
}
