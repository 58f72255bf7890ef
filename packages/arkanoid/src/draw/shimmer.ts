import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';
import { cellBox } from '../rules/grid.js';
import type { Grid } from '../rules/state.js';
import { ALL_BRICK_ART } from './content/all-bricks.js';

const PERIOD_SECONDS = 3.5;
const SPEED = 420;
const SLANT = 0.5;

/** A slanted band of light that crosses the metal now and then. */
export function drawShimmer(grid: Grid, { context, seconds, reducedMotion }: Frame): void {
  if (reducedMotion) return;
  const front = (seconds % PERIOD_SECONDS) * SPEED;
  context.fillStyle = '#ffffff99';
  context.beginPath();
  grid.cells.forEach((brick, cell) => {
    if (!brick || !ALL_BRICK_ART[brick.kind].metal) return;
    const { x, y, width, height } = cellBox(grid, cell);
    if (Math.abs(front - y * SLANT - x) > width) return;
    const edge = (across: number, down: number): [number, number] => [
      clamp(front + across - (y + down) * SLANT, x - width / 2 + 2, x + width / 2 - 2),
      y + down,
    ];
    const reach = height / 2 - 1;
    context.moveTo(...edge(-8, -reach));
    context.lineTo(...edge(8, -reach));
    context.lineTo(...edge(8, reach));
    context.lineTo(...edge(-8, reach));
  });
  context.fill();
}
