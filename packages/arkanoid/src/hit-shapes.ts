import type { HitShape } from '@lilypad-arcade/cabinet';
import type { Box, Circle } from '@lilypad-arcade/geometry';
import { cellBox } from './rules/grid.js';
import { WORLD, type State } from './rules/state.js';

const CORNERS = [
  { x: 0, y: WORLD.height },
  { x: 0, y: 0 },
  { x: WORLD.width, y: 0 },
  { x: WORLD.width, y: WORLD.height },
];
/** Left, top and right. */
const WALLS = [0, 1, 2].map((first): HitShape => ({ points: CORNERS.slice(first, first + 2) }));

/** What the rules test for hits. Most things in the state are their own shapes. */
export function hitShapes(state: State): HitShape[] {
  const { grid, paddle, balls, lasers, enemies, capsule, boss, swarm } = state;
  const bricks = grid.cells.flatMap((brick, cell) =>
    brick ? ofKind(brick.kind === '#' ? 'solid' : 'target', [cellBox(grid, cell)]) : [],
  );
  const rings = swarm.reach > 0 && !balls[0]?.hold ? balls : [];
  return [
    ...WALLS,
    ...bricks,
    ...ofKind('target', [boss, ...enemies, capsule]),
    ...ofKind('hazard', boss?.spits ?? []),
    ...ofKind(
      'player',
      rings.map(({ x, y }) => ({ x, y, radius: swarm.reach })),
    ),
    ...ofKind('player', [paddle, ...lasers, ...balls]),
  ];
}

function ofKind(kind: HitShape['kind'], things: readonly (Box | Circle | null)[]): HitShape[] {
  return things.flatMap((thing) => (thing ? { ...thing, kind } : []));
}
