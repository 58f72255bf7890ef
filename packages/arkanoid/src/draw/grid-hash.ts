import type { Brick, Grid } from '../rules/state.js';

/** A number that differs between cells that look different. */
export function lookOf(brick: Brick | null): number {
  return brick ? brick.kind.charCodeAt(0) + brick.damage * 128 : 0;
}

/** A number that changes whenever a brick is damaged, broken, grown or mended. */
export function gridHash({ cells }: Grid): number {
  let hash = 0;
  for (const brick of cells) hash = (Math.imul(hash, 131) + lookOf(brick)) | 0;
  return hash;
}
