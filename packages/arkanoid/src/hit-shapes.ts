import type { HitShape } from '@lilypad-arcade/cabinet';
import type { Box, Circle } from '@lilypad-arcade/geometry';
import { ALL_BRICKS } from './rules/content/all-bricks.js';
import { FLOOR_Y } from './rules/effects/stats.js';
import { cellBox } from './rules/grid.js';
import type { MatchState } from './rules/index.js';
import { WORLD, type Grid, type State } from './rules/state.js';
import { GOAL_LINE } from './rules/versus/goals.js';

const { width, height } = WORLD;
const LEFT_WALL = line(0, height, 0, 0);
const TOP_WALL = line(0, 0, width, 0);
const RIGHT_WALL = line(width, 0, width, height);

/** What the rules test for hits. Most things in the state are their own shapes. */
export function hitShapes(state: State | MatchState): HitShape[] {
  return 'players' in state ? matchShapes(state) : soloShapes(state);
}

function matchShapes({ grid, players, balls }: MatchState): HitShape[] {
  return [
    LEFT_WALL,
    RIGHT_WALL,
    ...[GOAL_LINE, height - GOAL_LINE].map((y): HitShape => ({
      ...line(0, y, width, y),
      kind: 'hazard',
    })),
    ...bricksOf(grid),
    ...ofKind(
      'target',
      players.map(({ capsule }) => capsule),
    ),
    ...ofKind('player', [
      ...players.flatMap(({ paddle, lasers }) => [paddle, ...lasers]),
      ...balls,
    ]),
  ];
}

function soloShapes({
  grid,
  paddle,
  balls,
  lasers,
  enemies,
  capsule,
  boss,
  swarm,
  extras,
}: State): HitShape[] {
  const rings = swarm.reach > 0 && !balls[0]?.hold ? balls : [];
  return [
    LEFT_WALL,
    TOP_WALL,
    RIGHT_WALL,
    ...(extras?.stats.floor ? [line(0, FLOOR_Y, width, FLOOR_Y)] : []),
    ...bricksOf(grid),
    ...ofKind('target', [boss, ...enemies, capsule, ...(extras?.falling ?? [])]),
    ...ofKind('hazard', boss?.spits ?? []),
    ...ofKind(
      'player',
      rings.map(({ x, y }) => ({ x, y, radius: swarm.reach })),
    ),
    ...ofKind('player', [extras?.presence === 0 ? null : paddle, ...lasers, ...balls]),
  ];
}

function line(fromX: number, fromY: number, x: number, y: number): HitShape {
  return {
    points: [
      { x: fromX, y: fromY },
      { x, y },
    ],
  };
}

function bricksOf(grid: Grid): HitShape[] {
  return grid.cells.flatMap((brick, cell) =>
    brick
      ? ofKind(ALL_BRICKS[brick.kind].breakable ? 'target' : 'solid', [cellBox(grid, cell)])
      : [],
  );
}

function ofKind(kind: HitShape['kind'], things: readonly (Box | Circle | null)[]): HitShape[] {
  return things.flatMap((thing) => (thing ? { ...thing, kind } : []));
}
