import {
  createRun,
  IDLE,
  type Bot,
  type Command,
  type Run,
  type Seat,
} from '@lilypad-arcade/engine';
import { createGrid, ROW_HEIGHT } from '../grid.js';
import { rules, type Action, type MatchCue, type MatchState, type PowerKind } from '../index.js';
import { startAt } from '../motion.js';
import { WORLD } from '../state.js';
import { ballFrom } from './seats.js';

export type Match = Run<MatchState, Action, MatchCue>;
type Players = readonly Bot<MatchState, Action>[];

export const idle = () => IDLE;
export const FIRE: Command<Action> = { held: ['fire'], pressed: ['fire'] };

/** A match at its first tick. */
export function newMatch(seed = 1, options: object = {}) {
  return createRun(rules, { seed, options: { mode: 'versus', ...options } }) as unknown as Match;
}

/** A rally that has just begun, with these bricks in the middle, and balls that stay on the paddles. */
export function rally(layout = '.', seed = 1) {
  const match = newMatch(seed);
  playUntil(match, 'go');
  const grid = createGrid({ name: 'Test', layout }, 1);
  match.state.grid = { ...grid, top: (WORLD.height - grid.rows * ROW_HEIGHT) / 2 };
  for (const ball of match.state.balls) ball.hold!.ticksLeft = 1_000_000;
  return match;
}

/** Sends a player's ball from a place, at an angle clockwise from straight ahead, all as they see it. */
export function shoot(match: Match, seat: Seat, x: number, y: number, degrees: number, speed = 6) {
  const radians = (degrees * Math.PI) / 180;
  const direction = { x: Math.sin(radians), y: -Math.cos(radians) };
  const ball = match.state.balls.find(({ owner }) => owner === seat)!;
  return Object.assign(
    ball,
    ballFrom(seat, { ...ball, ...startAt(x, y), direction, speed, hold: null }),
  );
}

/** Puts a capsule on a player's paddle, and plays the tick that collects it. */
export function collect(match: Match, seat: Seat, kind: PowerKind) {
  const player = match.state.players[seat];
  player.capsule = { ...startAt(player.paddle.x, player.paddle.y), width: 32, height: 16, kind };
  return match.step(IDLE);
}

/** Plays a tick. */
function stepWith(match: Match, players: Players) {
  return match.step(players.map((player) => player(match.state)));
}

/** Plays until a cue of this type, and returns every cue on the way. */
export function playUntil(match: Match, type: MatchCue['type'], players: Players = [idle, idle]) {
  const cues: MatchCue[] = [];
  for (let tick = 0; tick < 3000; tick++) {
    const fresh = stepWith(match, players);
    cues.push(...fresh);
    if (fresh.some((cue) => cue.type === type)) return cues;
  }
  throw new Error(`No "${type}" cue came.`);
}

/** Plays to the end, or for five minutes. */
export function playOut(
  match: Match,
  players: Players = [idle, idle],
  afterTick?: (cues: readonly MatchCue[]) => void,
) {
  while (match.status.outcome === 'playing' && match.tick < 18_000) {
    const cues = stepWith(match, players);
    afterTick?.(cues);
  }
  return match;
}

/** Has a player score, past a paddle that stands in the middle. */
export function score(match: Match, seat: Seat) {
  if (match.state.phase !== 'rally') playUntil(match, 'go');
  shoot(match, seat, 30, 60, 0);
  return playUntil(match, 'goal');
}
