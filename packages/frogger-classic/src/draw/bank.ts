import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
} from '@lilypad-arcade/cabinet/drawing';
import type { Random } from '@lilypad-arcade/engine';
import { HOMES, LANE_WIDTH, TOP_MARGIN, WORLD } from '../rules/world.js';
import { PALETTE } from './palette.js';
import { paintFlower, paintTufts } from './plants.js';

const SHORE_Y = TOP_MARGIN + LANE_WIDTH;

/** Paints the far bank: long grass and reeds, and five bays with a lily pad in each. */
export function paintBank(context: CanvasRenderingContext2D, random: Random, calm: boolean): void {
  const grass = verticalGradient(context, 0, SHORE_Y, ['#12402f', '#1f6a3b', '#2f8a45']);
  fillBox(context, '#4b3826', WORLD.width / 2, SHORE_Y / 2, WORLD.width, SHORE_Y);
  fillBox(context, grass, WORLD.width / 2, SHORE_Y / 2 - 2, WORLD.width, SHORE_Y - 4);
  for (const colour of calm ? [] : ['#175433', '#2f8a45', '#3f9e4f']) {
    const roots = Array.from(
      { length: 140 },
      () => [random.between(0, WORLD.width), random.between(6, SHORE_Y - 4)] as const,
    );
    // Those that a bay will cover are not worth painting.
    const seen = roots.filter(
      ([x, y]) =>
        y < TOP_MARGIN + 6 || HOMES.every((home) => Math.abs(x - home.x) > home.width / 2 - 4),
    );
    paintTufts(context, colour, seen);
  }

  for (const { x, y, width, height } of HOMES) {
    const water = verticalGradient(context, y - 28, SHORE_Y, [
      '#0a2559',
      calm ? '#071d45' : '#144f9c',
    ]);
    fillBox(context, '#4b3826', x, y - 3.5, width + 6, height + 7, [22, 22, 0, 0]);
    fillBox(context, water, x, y - 1.5, width, height + 5, [19, 19, 0, 0]);
    fillOval(context, '#7fd6ff30', x, y + 1, 27, 22);
    fillPath(context, '#125536', `M${x} ${y + 4}l10-17a23 18 0 1 1-14-1z`);
    fillPath(context, '#2a9a5c', `M${x} ${y + 1}l10-17a23 18 0 1 1-14-1z`);
    const veins = `M${x} ${y + 2}l-17-6m17 6-15 9m15-9v13m0-13 15 9m-15-9 17-6`;
    strokePath(context, '#5cc47e', 1, veins);
    paintFlower(context, PALETTE.pink, x + 20, y - 15, 3.6);
  }

  for (const { x, width } of HOMES.slice(0, -1)) paintReeds(context, x + width / 2 + 11, random);
}

function paintReeds(context: CanvasRenderingContext2D, left: number, random: Random): void {
  let leaves = '';
  let stems = '';
  let heads = '';
  for (let x = left; x < left + 60; x += 7) {
    const y = SHORE_Y - random.integer(5, 20);
    const lean = random.integer(-5, 5);
    const height = random.integer(24, 38);
    leaves += `M${x} ${y}q0-14-8-22q3 10 5 22h5q1-10 6-18q-8 6-8 18`;
    stems += `M${x} ${y}q0 ${-height / 2} ${lean} ${-height}`;
    heads += `M${x + lean / 2} ${y - height + 11}l${lean / 4}-7`;
  }
  fillPath(context, '#67bd58', leaves);
  strokePath(context, '#a5d66b', 1.3, stems);
  strokePath(context, '#3d2414', 5.6, heads);
  strokePath(context, '#a8683a', 3.8, heads);
}
