import type { Sprite } from '@lilypad-arcade/cabinet/drawing';
import { ALL_BRICKS } from '../../rules/content/all-bricks.js';
import type { BrickKind } from '../../rules/state.js';
import { memoize } from '../memoize.js';
import { spriteOfBrick } from '../brick.js';
import { ALL_BRICK_ART } from './all-bricks.js';

/**
 * A brick as a round begins with it, for an editor or a preview: a veiled one shows. Stamp it half
 * of `SHADOW` right of and below its cell's centre. Each is made once.
 */
export const brickSprite: (kind: BrickKind, cellWidth: number) => Sprite = memoize(
  (kind: BrickKind, cellWidth: number) =>
    spriteOfBrick(ALL_BRICK_ART[kind], cellWidth, 0, ALL_BRICKS[kind].hits),
);
