import {
  fillBox,
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom, type Random } from '@lilypad-arcade/engine';
import { LANE_WIDTH, rowY, WALL_WIDTH, WORLD } from '../rules/world.js';
import { paintBank } from './bank.js';
import { PALETTE } from './palette.js';
import { paintFlower, paintTufts } from './plants.js';

const MIDDLE_STAGE_ROW = 6;
const CENTRE_X = WORLD.width / 2;
const topOf = (row: number): number => rowY(row) - LANE_WIDTH / 2;
const GROUND_BOTTOM = topOf(-1);

function createScenery(calm: boolean): Sprite {
  return {
    ...WORLD,
    opaque: true,
    paint(context) {
      const random = createRandom(7);
      context.translate(-CENTRE_X, -WORLD.height / 2);
      context.fillStyle = calm
        ? '#071d45'
        : verticalGradient(context, 0, topOf(MIDDLE_STAGE_ROW), ['#12468f', '#1661b3', '#1f83c9']);
      context.fillRect(0, 0, WORLD.width, rowY(MIDDLE_STAGE_ROW));
      paintRoad(context, random, calm);
      context.fillStyle = PALETTE.night;
      context.fillRect(0, GROUND_BOTTOM, WORLD.width, WORLD.height);
      for (const row of [0, MIDDLE_STAGE_ROW]) paintStage(context, rowY(row), random, calm);
      paintBank(context, random, calm);
    },
  };
}

function paintRoad(context: CanvasRenderingContext2D, random: Random, calm: boolean): void {
  const top = topOf(MIDDLE_STAGE_ROW - 1);
  const bottom = topOf(0);
  fillBox(context, calm ? '#0d0f16' : '#2c3044', CENTRE_X, rowY(3), WORLD.width, bottom - top);
  for (let row = 1; row < MIDDLE_STAGE_ROW - 1; row++) {
    strokePath(context, '#dfe5ff70', 2.4, `M14 ${topOf(row)}${'h20m28 0'.repeat(14)}`);
  }
  for (const y of [top + 3, bottom - 3]) fillBox(context, '#e0b040', CENTRE_X, y, WORLD.width, 1.6);
  if (calm) return;
  for (let row = 1; row < MIDDLE_STAGE_ROW; row++) {
    for (const side of [-12, 12]) {
      fillBox(context, '#00000014', CENTRE_X, rowY(row) + side, WORLD.width, 8);
    }
  }
  for (const colour of ['#ffffff12', '#00000028']) paintGrit(context, colour, top, random);
  strokePath(
    context,
    '#1e2131',
    1.1,
    `M96 ${top + 60}l9 5 7-3 8 9m-8-9 3-7M540 ${top + 206}l8-6 9 3 9-7`,
  );
}

/** Some 450 specks as the dashes of one line, which is far quicker than painting each. */
function paintGrit(
  context: CanvasRenderingContext2D,
  colour: string,
  top: number,
  random: Random,
): void {
  context.save();
  context.strokeStyle = colour;
  context.lineWidth = 1.6;
  context.setLineDash(
    Array.from({ length: 62 }, (_, index) => (index % 2 ? random.between(4, 114) : 1.6)),
  );
  context.stroke(new Path2D(`M0 ${top}${`l${WORLD.width} 6 -${WORLD.width} 6`.repeat(20)}`));
  context.restore();
}

/** A stage is a paved path between two verges. */
function paintStage(
  context: CanvasRenderingContext2D,
  y: number,
  random: Random,
  calm: boolean,
): void {
  fillBox(context, '#c9f1ff30', CENTRE_X, y - 2, WORLD.width, LANE_WIDTH + 2);
  fillBox(context, '#2b7443', CENTRE_X, y, WORLD.width, LANE_WIDTH);
  fillBox(context, '#4a4666', CENTRE_X, y, WORLD.width, 34);
  for (let x = 0; x <= WORLD.width; x += LANE_WIDTH) {
    const slab = calm ? '#4f4a70' : random.pick(['#7d77a3', '#7771a0', '#837ca8']);
    fillBox(context, slab, x, y - 0.5, LANE_WIDTH - 2.5, 31, 4);
    fillBox(context, '#ffffff22', x, y - 14.5, LANE_WIDTH - 8, 1.5, 1);
    if (!calm && random.chance(0.3))
      strokePath(context, '#615b88', 1, `M${x + 9} ${y + 14}l-3-6 4-4-2-4`);
  }
  if (calm) return;
  const roots: [x: number, y: number][] = [];
  for (let x = 6; x < WORLD.width; x += random.between(7, 18)) {
    const vergeY = y + random.pick([-16, 23]);
    if (random.chance(0.8)) roots.push([x, vergeY]);
    else paintFlower(context, random.pick([PALETTE.text, PALETTE.pink]), x, vergeY - 3, 1.9);
  }
  paintTufts(context, '#49a556', roots);
}

/** All that never moves. The calm one is for high contrast. */
export const SCENERY = { rich: createScenery(false), calm: createScenery(true) };

/** A brick wall for either side. Things pass under it. */
export const WALL: Sprite = {
  width: WALL_WIDTH + 8,
  height: WORLD.height,
  paint(context) {
    const random = createRandom(3);
    const top = topOf(11);
    const middle = (top + GROUND_BOTTOM) / 2;
    context.translate(0, -WORLD.height / 2);
    fillBox(context, PALETTE.shadow, 0, middle, WALL_WIDTH + 7, GROUND_BOTTOM - top);
    fillBox(context, '#3b2530', 0, middle, WALL_WIDTH, GROUND_BOTTOM - top);
    for (let y = top + 8; y < GROUND_BOTTOM; y += 16) {
      fillBox(context, random.pick(['#a85a4c', '#b96b55', '#964e48']), 0, y, WALL_WIDTH - 2, 14, 2);
      fillPath(context, '#ffffff30', `M-4 ${y - 6}h8v2h-8`);
    }
  },
};
