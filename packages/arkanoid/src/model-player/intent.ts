import { clamp } from '@lilypad-arcade/geometry';
import { createPaddle } from '../rules/paddle.js';
import { BALL_RADIUS } from '../rules/serve.js';
import { WORLD } from '../rules/state.js';
import type { Sight, Track } from './sight.js';

const PADDLE = createPaddle();
const LANDING_Y = PADDLE.y - PADDLE.height / 2 - BALL_RADIUS;
/** It aims with no more than this share of the paddle's width, either side of the middle. */
const AIMING_SHARE = 0.2;
/** It uses all of that share for bricks that are this far to one side. */
const FULL_AIM = 200;
/** It heeds a capsule or a bonus that is due this soon, or this long before a ball that is coming down. */
const FETCH_TICKS = 60;
const SPARE_TICKS = 30;
/** It keeps no more bad bonuses than this in mind. */
const MAX_HEEDED = 3;
/** How far from the walls it waits for a ball that is going up. */
const WALL_ROOM = 130;
/** How long something takes to pass the paddle. A bonus is slower. */
const PASSING_TICKS = 5;
const BONUS_PASSING_TICKS = 14;
/** The room that it keeps between the paddle's end and the middle of a spit or a bad bonus. */
const CLEARANCE = 32;

/** Where and when something comes down, counted from the sight of it. */
interface Arrival {
  x: number;
  ticks: number;
}

/** Where it wants the paddle now, going by a sight that is `delayTicks` old. */
export function choosePlace(sight: Sight, delayTicks: number, paddleX: number): number {
  const { balls, gifts, badBonuses, spits, paddleWidth, quarryX } = sight;
  const due = (tracks: readonly Track[], passingTicks = PASSING_TICKS): Arrival[] =>
    tracks
      .filter(({ velocity }) => velocity.y > 0)
      .map(arrivalOf)
      .filter(({ ticks }) => ticks > delayTicks - passingTicks)
      .toSorted((first, second) => first.ticks - second.ticks);

  const [ball] = due(balls);
  const [gift] = due(gifts);
  const freeTicks = ball ? ball.ticks - SPARE_TICKS : FETCH_TICKS;
  let place = paddleX;
  if (gift && gift.ticks < freeTicks) place = gift.x;
  else if (ball) {
    place = ball.x - clamp((quarryX - ball.x) / FULL_AIM, -1, 1) * paddleWidth * AIMING_SHARE;
  } else if (balls[0]) {
    // It cannot tell how a ball will come off the bricks, so it shadows it, short of the walls.
    const { x, velocity } = balls[0];
    place = clamp(offWalls(x + velocity.x * delayTicks), WALL_ROOM, WORLD.width - WALL_ROOM);
  }
  // The ball comes first: it takes a bad bonus sooner than miss.
  const shunned = due(badBonuses, BONUS_PASSING_TICKS).filter(
    ({ ticks }) => ticks < Math.min(freeTicks, FETCH_TICKS),
  );
  if (spits.length + shunned.length === 0) return place;
  return dodge([...due(spits), ...shunned.slice(0, MAX_HEEDED)], place, paddleX, paddleWidth);
}

/** The place clear of every threat that is least out of its way. */
function dodge(threats: Arrival[], place: number, paddleX: number, paddleWidth: number): number {
  const room = paddleWidth / 2 + CLEARANCE;
  const detour = (x: number): number => 2 * Math.abs(x - paddleX) + Math.abs(x - place);
  const [shelter = place] = [place, ...threats.flatMap(({ x }) => [x - room, x + room])]
    .map((x) => clamp(x, paddleWidth / 2, WORLD.width - paddleWidth / 2))
    .filter((x) => threats.every((threat) => Math.abs(threat.x - x) > room - 1))
    .toSorted((one, other) => detour(one) - detour(other));
  return shelter;
}

function arrivalOf({ x, y, velocity }: Track): Arrival {
  const ticks = (LANDING_Y - y) / velocity.y;
  return { x: offWalls(x + velocity.x * ticks), ticks };
}

/** Where a ball is that would be at `x` if there were no side walls. */
function offWalls(x: number): number {
  const span = WORLD.width - 2 * BALL_RADIUS;
  return BALL_RADIUS + span - Math.abs(span - (Math.abs(x - BALL_RADIUS) % (2 * span)));
}
