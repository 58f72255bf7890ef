import type { Point } from '@lilypad-arcade/geometry';
import { WORLD } from '../rules/state.js';

function along(place: number, reach: number, side: number): number[] {
  return [place - side, place, place + side].filter((copy) => copy > -reach && copy < side + reach);
}

/** Where a thing that reaches so far from its centre shows: twice at an edge, four times in a corner. */
export function copiesOf({ x, y }: Point, reach: number): Point[] {
  return along(x, reach, WORLD.width).flatMap((copyX) =>
    along(y, reach, WORLD.height).map((copyY) => ({ x: copyX, y: copyY })),
  );
}
