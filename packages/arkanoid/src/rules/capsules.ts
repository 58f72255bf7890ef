import type { Random } from '@lilypad-arcade/engine';
import { boxesOverlap, type Point, type Size } from '@lilypad-arcade/geometry';
import type { Context } from './context.js';
import { openExit } from './exit.js';
import { leaning, moveBy, startAt } from './motion.js';
import { setMode } from './paddle.js';
import { addLife, addPoints } from './score.js';
import { slowDown } from './speed.js';
import { WORLD, type Ball, type CapsuleKind, type State } from './state.js';

/** How far a capsule falls in a tick. */
export const CAPSULE_SPEED = 2.5;
/** The size of every capsule. */
export const CAPSULE_SIZE: Size = { width: 32, height: 16 };

const CAPSULE_POINTS = 1000;
const DROP_CHANCE = 0.25;
const RARE_CHANCE = 0.04;
const COMMON: readonly CapsuleKind[] = ['slow', 'catch', 'enlarge', 'disrupt', 'laser'];
const RARE: readonly CapsuleKind[] = ['break', 'player'];
const SPLIT_LEANS = [-0.6, 0.15, 0.6];

/** May drop a capsule from a broken brick, unless one is falling or several balls are in play. */
export function dropCapsule(state: State, { x, y }: Point, random: Random): void {
  if (state.capsule || state.balls.length > 1 || !random.chance(DROP_CHANCE)) return;
  const kind = random.pick(random.chance(RARE_CHANCE) ? RARE : COMMON);
  // A custom screen has no next round for an exit to lead to.
  if (kind === 'break' && state.customScreen) return;
  state.capsule = { ...startAt(x, y), ...CAPSULE_SIZE, kind };
}

/** Lets the capsule fall, and collects it if it touches the paddle. */
export function moveCapsule(state: State, context: Context): void {
  const { capsule } = state;
  if (!capsule) return;
  moveBy(capsule, 0, CAPSULE_SPEED);
  const { x, y, height, kind } = capsule;
  if (y - height / 2 > WORLD.height) state.capsule = null;
  if (!boxesOverlap(capsule, state.paddle)) return;
  state.capsule = null;
  context.emit({ type: 'capsule', kind, points: CAPSULE_POINTS, x, y });
  addPoints(state, CAPSULE_POINTS, context);
  applyCapsule(state, kind, context);
}

function applyCapsule(state: State, kind: CapsuleKind, context: Context): void {
  const isMode = kind === 'catch' || kind === 'enlarge' || kind === 'laser';
  setMode(state.paddle, isMode ? kind : 'plain');
  if (kind !== 'catch') for (const ball of state.balls) ball.hold = null;
  if (kind === 'slow') slowDown(state);
  if (kind === 'disrupt') state.balls = state.balls.flatMap(split);
  if (kind === 'break') openExit(state);
  if (kind === 'player') addLife(state, context);
}

/** The ball and two more, which take the two slants that are least like its own. */
function split(ball: Ball): Ball[] {
  const { x, y } = ball.direction;
  const [, ...leans] = SPLIT_LEANS.toSorted(
    (one, other) => Math.abs(one - x) - Math.abs(other - x),
  );
  const twin = (lean: number): Ball => ({
    ...ball,
    ...startAt(ball.x, ball.y),
    direction: leaning(lean, y),
  });
  return [ball, ...leans.map(twin)];
}
