import type { Random } from '@lilypad-arcade/engine';
import { boxesOverlap, type Point } from '@lilypad-arcade/geometry';
import { CAPSULE_SIZE, CAPSULE_SPEED } from '../capsules.js';
import { moveBy, startAt } from '../motion.js';
import { setMode } from '../paddle.js';
import { WORLD } from '../state.js';
import { facingOf, pointFrom } from './seats.js';
import { ballFor } from './serve.js';
import type { MatchContext, MatchPlayer, MatchState, PowerKind, Seat } from './state.js';

const KINDS: readonly PowerKind[] = ['enlarge', 'laser', 'disrupt', 'fire', 'guard'];
const DROP_CHANCE = 0.25;
const FIRE_SHOTS = 2;
const MAX_BALLS = 4;
const EXTRA_BALL_TICKS = 30;

/** May drop a capsule towards the player who broke a brick, unless one is on its way to them. */
export function dropCapsule(player: MatchPlayer, { x, y }: Point, random: Random): void {
  if (player.capsule || !random.chance(DROP_CHANCE)) return;
  player.capsule = { ...startAt(x, y), ...CAPSULE_SIZE, kind: random.pick(KINDS) };
}

/** Lets a player's capsule fall towards their end, and collects it if it touches their paddle. */
export function moveCapsule(state: MatchState, seat: Seat, { emit, random }: MatchContext): void {
  const player = state.players[seat];
  const { capsule, paddle } = player;
  if (!capsule) return;
  moveBy(capsule, 0, CAPSULE_SPEED * facingOf(seat));
  if (pointFrom(seat, capsule).y - capsule.height / 2 > WORLD.height) player.capsule = null;
  if (!boxesOverlap(capsule, paddle)) return;

  const { kind, x, y } = capsule;
  player.capsule = null;
  emit({ type: 'power', player: seat, kind, x, y });
  if (kind === 'enlarge' || kind === 'laser') setMode(paddle, kind);
  if (kind === 'fire') player.fireShots = FIRE_SHOTS;
  if (kind === 'guard') player.guard = true;
  if (kind === 'disrupt' && state.balls.length < MAX_BALLS) {
    state.balls.push(ballFor(state, seat, EXTRA_BALL_TICKS, random));
  }
}
