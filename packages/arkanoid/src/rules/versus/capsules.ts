import type { Random, Seat } from '@lilypad-arcade/engine';
import { boxesOverlap, type Point } from '@lilypad-arcade/geometry';
import { CAPSULE_SIZE, CAPSULE_SPEED } from '../capsules.js';
import { moveBy, startAt } from '../motion.js';
import { setMode } from '../paddle.js';
import { WORLD } from '../state.js';
import { facingOf, pointFrom } from './seats.js';
import { ballFor } from './serve.js';
import type { MatchContext, MatchPlayer, MatchState, PowerKind } from './state.js';

const DROP_CHANCE = 0.25;
const FIRE_SHOTS = 2;
const MAX_BALLS = 4;
const EXTRA_BALL_TICKS = 30;

/** What each capsule does for the player who collects it. The order decides which a seed drops. */
const POWERS: Record<PowerKind, (state: MatchState, seat: Seat, random: Random) => unknown> = {
  enlarge: ({ players }, seat) => setMode(players[seat].paddle, 'enlarge'),
  laser: ({ players }, seat) => setMode(players[seat].paddle, 'laser'),
  disrupt(state, seat, random) {
    if (state.balls.length >= MAX_BALLS) return;
    state.balls.push(ballFor(state, seat, EXTRA_BALL_TICKS, random));
  },
  fire: ({ players }, seat) => (players[seat].fireShots = FIRE_SHOTS),
  guard: ({ players }, seat) => (players[seat].guard = true),
};
const KINDS = Object.keys(POWERS) as PowerKind[];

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
  POWERS[kind](state, seat, random);
}
