import type { Command } from '@lilypad-arcade/engine';
import { clamp, type Point } from '@lilypad-arcade/geometry';
import { leaning } from './motion.js';
import { WORLD, type Action, type Ball, type Paddle, type PaddleMode } from './state.js';

// A key starts slowly and gathers speed, so a tap is a nudge and a hold is a dash. All per tick.
const KEY_START_SPEED = 2;
const KEY_ACCELERATION = 1;
const TOP_SPEED = 12;
const FULL_TILT = 100;

// The sideways part of a rebound. It is never 0, so a ball cannot shuttle up and down for ever.
const MIN_LEAN = 0.06;
const GREATEST_LEAN = 0.88;

/** The width of a whole, plain paddle. */
export const PADDLE_WIDTH = 84;
const ENLARGEMENT = 1.5;
const MORPH_TICKS = 16;

/** A paddle at the bottom, by default in the centre. */
export function createPaddle(x: number = WORLD.width / 2): Paddle {
  return {
    x,
    y: WORLD.height - 48,
    width: PADDLE_WIDTH,
    height: 16,
    previousX: x,
    keyVelocity: 0,
    mode: 'plain',
    formerMode: 'plain',
    morph: 1,
    cooldownTicks: 0,
    wear: 0,
  };
}

/** Starts the paddle's change to a mode. */
export function setMode(paddle: Paddle, mode: PaddleMode): void {
  if (mode === paddle.mode) return;
  paddle.formerMode = paddle.mode;
  paddle.mode = mode;
  paddle.morph = 0;
}

/** Takes the paddle one tick nearer to the shape of its mode and its wear, times `scale`. */
export function morphPaddle(paddle: Paddle, scale: number = 1): void {
  const growth = (PADDLE_WIDTH * ENLARGEMENT - PADDLE_WIDTH) / MORPH_TICKS;
  const width =
    (PADDLE_WIDTH - paddle.wear) * (paddle.mode === 'enlarge' ? ENLARGEMENT : 1) * scale;
  paddle.width = clamp(width, paddle.width - growth, paddle.width + growth);
  paddle.morph = Math.min(paddle.morph + 1 / MORPH_TICKS, 1);
}

/** The nearest place to `x` at which the paddle is wholly inside the world. */
export function placePaddle({ width }: Paddle, x: number): number {
  return clamp(x, width / 2, WORLD.width - width / 2);
}

/** The velocity after one more tick with a key down: `heading` is -1, 1, or 0 for no key. */
export function nextKeyVelocity(velocity: number, heading: number): number {
  if (velocity * heading <= 0) return heading * KEY_START_SPEED;
  return heading * Math.min(Math.abs(velocity) + KEY_ACCELERATION, TOP_SPEED);
}

/** Moves the paddle by pointer, keys and stick. */
export function movePaddle(paddle: Paddle, command: Command<Action>): void {
  paddle.keyVelocity = nextKeyVelocity(paddle.keyVelocity, keyHeading(paddle, command));
  const tilt = clamp((command.stick?.x ?? 0) / FULL_TILT, -1, 1);
  const velocity = tilt === 0 ? paddle.keyVelocity : tilt * TOP_SPEED;
  // The pointer's move is a jump, which is not to be drawn as a glide.
  paddle.previousX = placePaddle(paddle, command.pointer?.x ?? paddle.x);
  paddle.x = placePaddle(paddle, paddle.previousX + velocity);
}

/** The way a ball leaves from `offset` right of the paddle's centre: flatter towards the ends. */
export function reboundDirection({ width }: Paddle, offset: number): Point {
  const lean = clamp((Math.abs(offset) / (width / 2)) * GREATEST_LEAN, MIN_LEAN, GREATEST_LEAN);
  return leaning(offset < 0 ? -lean : lean, -1);
}

/**
 * Parts a ball from the paddle that it has met, and returns whether that saved it: the front half
 * does and the back half does not. `facing` is 1 for a paddle at the bottom, and -1 at the top.
 */
export function rebound(ball: Ball, paddle: Paddle, facing: number = 1): boolean {
  const reach = (paddle.height / 2 + ball.radius) * facing;
  const saved = (ball.y - paddle.y) * facing <= 0;
  ball.y = saved ? paddle.y - reach : paddle.y + reach;
  if (!saved) return false;
  const { x, y } = reboundDirection(paddle, (ball.x - paddle.x) * facing);
  ball.direction = { x: x * facing, y: y * facing };
  return true;
}

/** With both keys down the later press wins, so rolling from one to the other never stalls. */
function keyHeading({ keyVelocity }: Paddle, { held, pressed }: Command<Action>): number {
  const press = pressed.findLast((action) => action !== 'fire');
  if (press) return press === 'left' ? -1 : 1;
  const left = held.includes('left');
  const right = held.includes('right');
  return left && right ? Math.sign(keyVelocity) : Number(right) - Number(left);
}
