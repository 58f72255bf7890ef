import type { HazardKind } from './state.js';

type Corner = readonly [x: number, y: number];

/** A polygon, grown on every side by `rounding`. With one corner it is a disc. */
export interface Part {
  readonly corners: readonly Corner[];
  readonly rounding: number;
}

/** The frog is a disc this many bands across. */
export const FROG_DIAMETER = 0.68;

const box = (x: number, halfWidth: number, halfHeight: number, rounding: number): Part => ({
  corners: [
    [x - halfWidth, -halfHeight],
    [x + halfWidth, -halfHeight],
    [x + halfWidth, halfHeight],
    [x - halfWidth, halfHeight],
  ],
  rounding,
});

/** Each hazard as it is both drawn and judged: in bands from its centre, heading right. */
export const HAZARD_SHAPES: Readonly<Record<HazardKind, readonly Part[]>> = {
  car: [box(-0.23, 0.06, 0.27, 0.035), box(0.23, 0.06, 0.27, 0.035), box(0, 0.31, 0.11, 0.14)],
  ball: [{ corners: [[0, 0]], rounding: 0.36 }],
  dart: [
    {
      corners: [
        [0.5, 0],
        [-0.44, 0.34],
        [-0.26, 0],
        [-0.44, -0.34],
      ],
      rounding: 0.03,
    },
  ],
};

/** How far ahead of a hazard's centre, and how far behind, the frog's centre is as they touch. */
export const HAZARD_REACH: Readonly<Record<HazardKind, { ahead: number; behind: number }>> = {
  car: reachOf(HAZARD_SHAPES.car),
  ball: reachOf(HAZARD_SHAPES.ball),
  dart: reachOf(HAZARD_SHAPES.dart),
};

// The frog is always on a band's centre line, so a whole shape comes down to two distances.
function reachOf(parts: readonly Part[]): { ahead: number; behind: number } {
  const contacts = parts.flatMap(({ corners, rounding }) =>
    corners.flatMap((corner, index) =>
      contactsWithEdge(corner, corners.at(index - 1) ?? corner, rounding + FROG_DIAMETER / 2),
    ),
  );
  return { ahead: Math.max(...contacts), behind: -Math.min(...contacts) };
}

/** The places on the line y = 0 that are `distance` from an edge's first corner or its sides. */
function contactsWithEdge([x, y]: Corner, [endX, endY]: Corner, distance: number): number[] {
  const contacts: number[] = [];
  const runX = endX - x;
  const runY = endY - y;
  const length = Math.sqrt(runX * runX + runY * runY);
  for (const side of [-1, 1]) {
    if (Math.abs(y) < distance) contacts.push(x + side * Math.sqrt(distance * distance - y * y));
    if (runY === 0) continue;
    const shift = (side * distance) / length;
    const along = (runX * shift - y) / runY;
    if (along >= 0 && along <= 1) contacts.push(x + runX * along + runY * shift);
  }
  return contacts;
}
