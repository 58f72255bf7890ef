import type { Random } from '@lilypad-arcade/engine';
import { boxesOverlap, type Point, type Size } from '@lilypad-arcade/geometry';
import { CAPSULES } from './content/capsules.js';
import type { Context } from './context.js';
import { moveBy, startAt } from './motion.js';
import { setMode } from './paddle.js';
import { addPoints } from './score.js';
import { WORLD, type CapsuleKind, type State } from './state.js';

/** How far a capsule falls in a tick. */
export const CAPSULE_SPEED = 2.5;
/** The size of every capsule. */
export const CAPSULE_SIZE: Size = { width: 32, height: 16 };

const CAPSULE_POINTS = 1000;
const DROP_CHANCE = 0.25;
const RARE_CHANCE = 0.04;
const KINDS = Object.keys(CAPSULES) as CapsuleKind[];

/** May drop a capsule from a broken brick, unless one is falling or several balls are in play. */
export function dropCapsule(state: State, { x, y }: Point, random: Random): void {
  if (state.capsule || state.balls.length > 1 || !random.chance(DROP_CHANCE)) return;
  const isRare = random.chance(RARE_CHANCE);
  const kind = random.pick(KINDS.filter((other) => !CAPSULES[other].rare === !isRare));
  if (CAPSULES[kind].leadsOn && state.customScreen) return;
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
  const { mode = 'plain', onCollect } = CAPSULES[kind];
  setMode(state.paddle, mode);
  if (mode !== 'catch') for (const ball of state.balls) ball.hold = null;
  onCollect?.(state, context);
}
