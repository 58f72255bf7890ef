// Recorded runs rely on every bit of these results, so no step here may change, even for the better.

/** A full turn, in radians. */
export const TAU = 2 * Math.PI;

// π/2 in three parts. The first two have 26 bits each, so their multiples are not rounded.
const QUARTER_HIGH = 1.5707963109016418;
const QUARTER_MIDDLE = 1.5893254712295857e-8;
const QUARTER_LOW = 6.123233995736766e-17;
/** Up to here, the count of quarter turns has 26 bits too. */
const MAX_ACCURATE_RADIANS = 1e8;

/** The arctangents of 0, 1/4, 2/4, 3/4 and 1. */
const ARCTANGENTS = [
  0, 0.24497866312686414, 0.4636476090008061, 0.6435011087932844, 0.7853981633974483,
];

/**
 * The sine, with the same bits in every engine. It is within 3e-16 of the truth up to ±1e8 radians.
 * Beyond that, the error is less than the angle's own rounding. An infinite angle gives NaN.
 */
export function sin(radians: number): number {
  return shiftedSine(radians, 0);
}

/** The cosine, with the same bits in every engine, and as accurate as `sin`. */
export function cos(radians: number): number {
  return shiftedSine(radians, 1);
}

/** The arctangent, from -π/2 to π/2, with the same bits in every engine. It is within 5e-16. */
export function atan(slope: number): number {
  return atan2(slope, 1);
}

/**
 * The angle from the x axis to a point, from -π to π, with the same bits in every engine. It is
 * within 1e-15. Unlike `Math.atan2` it takes -0 for 0, as a saved state does, so 0, 0 is at angle 0.
 */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : Math.PI / 4;
  else if (rise < run) angle = shallowArctangent(rise / run);
  else angle = Math.PI / 2 - shallowArctangent(run / rise);
  if (x < 0) angle = Math.PI - angle;
  // Unlike `-angle`, this is never -0.
  return y < 0 ? 0 - angle : angle;
}

/** The sine of an angle plus some quarter turns. */
function shiftedSine(radians: number, shift: number): number {
  const angle = Math.abs(radians) > MAX_ACCURATE_RADIANS ? radians % TAU : radians;
  const quarters = Math.round(angle * (2 / Math.PI));
  const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
  const quadrant = (quarters + shift) & 3;
  const value = quadrant & 1 ? cosineSeries(rest) : sineSeries(rest);
  return quadrant & 2 ? 0 - value : 0 + value;
}

/** Taylor's series, for an angle within ±π/4. Each divisor is a factorial. */
function sineSeries(angle: number): number {
  const square = angle * angle;
  let sum = 1 / 355_687_428_096_000;
  sum = 1 / 1_307_674_368_000 - square * sum;
  sum = 1 / 6_227_020_800 - square * sum;
  sum = 1 / 39_916_800 - square * sum;
  sum = 1 / 362_880 - square * sum;
  sum = 1 / 5040 - square * sum;
  sum = 1 / 120 - square * sum;
  sum = 1 / 6 - square * sum;
  return angle - angle * square * sum;
}

/** Taylor's series, for an angle within ±π/4. */
function cosineSeries(angle: number): number {
  const square = angle * angle;
  let sum = 1 / 20_922_789_888_000;
  sum = 1 / 87_178_291_200 - square * sum;
  sum = 1 / 479_001_600 - square * sum;
  sum = 1 / 3_628_800 - square * sum;
  sum = 1 / 40_320 - square * sum;
  sum = 1 / 720 - square * sum;
  sum = 1 / 24 - square * sum;
  sum = 1 / 2 - square * sum;
  return 1 - square * sum;
}

/** For a slope from 0 to 1: the nearest known arctangent, and Taylor's series for what is left. */
function shallowArctangent(slope: number): number {
  const index = Math.round(slope * 4);
  const known = index / 4;
  const rest = (slope - known) / (1 + slope * known);
  const square = rest * rest;
  let sum = 1 / 17;
  sum = 1 / 15 - square * sum;
  sum = 1 / 13 - square * sum;
  sum = 1 / 11 - square * sum;
  sum = 1 / 9 - square * sum;
  sum = 1 / 7 - square * sum;
  sum = 1 / 5 - square * sum;
  sum = 1 / 3 - square * sum;
  return (ARCTANGENTS[index] ?? NaN) + (rest - rest * square * sum);
}
