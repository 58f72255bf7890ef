import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { memoize } from '../draw/memoize.js';
import { paintGleam, spriteOfBrick, type BrickArt } from '../draw/brick.js';
import { ALL_BRICK_ART } from '../draw/content/all-bricks.js';
import { bonusSprite, brickSprite, SHADOW } from '../draw/content/index.js';
import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { isBonusKind } from '../rules/content/bonuses.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import type { BrickKind } from '../rules/state.js';
import { gridOf, symbolAt, type Cell } from './cells.js';

/** The width of cell at which a bonus on its own is drawn at full size. In a narrower one it shrinks. */
const BONUS_CELL_WIDTH = 48;
/** The narrowest cell in which a brick's mark and its bonus both keep their size. */
const SHARED_CELL_WIDTH = 40;
const SHARED_BONUS_SCALE = 0.6;

const sharedFit = (width: number): number => Math.min(width / SHARED_CELL_WIDTH, 1);

/** A brick with its mark in its left half, which leaves the right half to its bonus. */
const holderSprite = memoize((kind: BrickKind, width: number): Sprite => {
  const art: BrickArt = ALL_BRICK_ART[kind];
  const fit = sharedFit(width);
  const mark: BrickArt['mark'] = (context, face) => {
    context.translate(-face.right * 0.55, 0);
    context.scale(fit, fit);
    (art.mark ?? paintGleam)(context, { ...face, right: (face.right * 0.45) / fit });
  };
  return spriteOfBrick({ ...art, mark }, width, 0, ALL_BRICKS[kind].hits);
});

/** Draws a level's bricks, each with its bonus beside its mark, so that neither hides the other. */
export function drawLevel(frame: Frame, layout: string, bonuses: string | undefined): void {
  const { context, world } = frame;
  context.fillStyle = '#0e1430';
  context.fillRect(0, 0, world.width, world.height);
  const [bricks, drops] = [gridOf(layout), gridOf(bonuses)];
  const eachCell = (
    grid: string[][],
    draw: (cell: Cell, x: number, y: number, width: number) => void,
  ): void =>
    grid.forEach((line, row) => {
      const width = world.width / line.length;
      // A world that is lower than the board, as a brush's, has its one row in the middle.
      const y = world.height < 2 * ROW_HEIGHT ? world.height / 2 : (row + 0.5) * ROW_HEIGHT;
      line.forEach((_, column) => draw({ row, column }, (column + 0.5) * width, y, width));
    });

  eachCell(bricks, (cell, x, y, width) => {
    const kind = symbolAt(bricks, cell);
    const sprite = isBonusKind(symbolAt(drops, cell)) ? holderSprite : brickSprite;
    if (isBrickKind(kind)) frame.stamp(sprite(kind, width), x + SHADOW / 2, y + SHADOW / 2);
  });
  eachCell(drops, (cell, x, y, width) => {
    const kind = symbolAt(drops, cell);
    if (!isBonusKind(kind)) return;
    const [shift, scale] = isBrickKind(symbolAt(bricks, cell))
      ? [width * 0.22, SHARED_BONUS_SCALE * sharedFit(width)]
      : [0, Math.min(width / BONUS_CELL_WIDTH, 1)];
    frame.stamp(bonusSprite(kind), x + shift, y, { scaleX: scale, scaleY: scale });
  });
}
