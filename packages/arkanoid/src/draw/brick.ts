import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { ROW_HEIGHT } from '../rules/grid.js';
import type { BrickKind } from '../rules/index.js';

/** Three tones of one colour. */
export type Tones = readonly [light: string, body: string, dark: string];

/** The tones of each kind of brick. */
export const BRICK_TONES = {
  W: ['#ffffff', '#f1eefc', '#aaa5cc'],
  O: ['#ffc98f', '#ff8f33', '#b84e0e'],
  C: ['#bdf5ff', '#3fd4f5', '#1483ad'],
  G: ['#cdffb0', '#66dd52', '#26892f'],
  R: ['#ffa3a0', '#f5434f', '#a11733'],
  B: ['#a3bfff', '#4473f7', '#2236a8'],
  P: ['#ffc4e4', '#ff66b8', '#b02879'],
  Y: ['#fffbc2', '#ffe23f', '#c2950e'],
  S: ['#eef3fb', '#9aa7bd', '#4b566e'],
  '#': ['#ffe9a3', '#d69a22', '#754508'],
} satisfies Partial<Record<BrickKind, Tones>> as unknown as Record<BrickKind, Tones>;

/** How far a brick's shadow reaches to the right and down. */
export const SHADOW = 3;

const GAP = 1.6;
const BEVEL = 2.8;
const CRACKS = [
  'M-3-10l3 6-4 4 5 4-1 6M0-4l7 1 3-3M-4 0l-6 2',
  'M-17-4l5 2 2 4-2 7M1 4l8-1 4 5',
  'M18-2l-5 1-3-5 1-4M-12-2l3-7',
];

/** Whether a brick is of silver or gold. */
export function isMetal(kind: BrickKind): boolean {
  return kind === 'S' || kind === '#';
}

/** A brick and its shadow. `wear` runs from 0, whole, to 1, broken. */
export function brickSprite(kind: BrickKind, wear: number, cellWidth: number): Sprite {
  return {
    width: cellWidth + SHADOW,
    height: ROW_HEIGHT + SHADOW,
    paint(context) {
      fillBox(context, '#02030c66', 1, 1, cellWidth, ROW_HEIGHT, 4);
      context.translate(-SHADOW / 2, -SHADOW / 2);
      paintBrick(context, kind, wear, cellWidth);
    },
  };
}

function paintBrick(
  context: CanvasRenderingContext2D,
  kind: BrickKind,
  wear: number,
  cellWidth: number,
): void {
  const [light, body, dark] = BRICK_TONES[kind];
  const width = cellWidth - GAP;
  const height = ROW_HEIGHT - GAP;
  const right = width / 2 - BEVEL;
  const bottom = height / 2 - BEVEL;

  fillBox(context, dark, 0, 0, width, height, 3);
  const litEdges = `M${-width / 2} ${height / 2 - 2}V${3 - height / 2}q0-3 3-3H${width / 2 - 2}`;
  fillPath(context, light, `${litEdges}L${right} ${-bottom}L${-right} ${bottom}z`);
  const tones = isMetal(kind) ? [body, light, body, dark, body] : [light, body, body, body];
  const face = verticalGradient(context, isMetal(kind) ? -bottom : -height * 0.7, bottom, tones);
  fillBox(context, face, 0, 0, right * 2, bottom * 2, 1.2);

  if (kind === '#') {
    // Rivets tell gold from yellow without the help of colour.
    for (const x of [4 - right, right - 4]) {
      fillOval(context, '#4a2a04', x, 0.3, 2.6);
      fillOval(context, light, x - 0.2, 0, 1.6);
    }
  } else {
    fillPath(context, '#ffffff30', `M${8 - right} ${-bottom}h7l-7 ${bottom * 2}h-7z`);
    // The narrowest bricks have no room for a second gleam.
    if (right > 10)
      fillPath(context, '#ffffff22', `M${17 - right} ${-bottom}h2.5l-7 ${bottom * 2}h-2.5z`);
  }

  if (wear === 0) return;
  const shown = Math.ceil(wear * CRACKS.length);
  const cracks = CRACKS.slice(0, shown).join('');
  fillBox(context, '#10142a38', 0, 0, width, height, 3);
  strokePath(context, '#ffffff99', 2.2, cracks);
  strokePath(context, '#1a2036', 1.3, cracks);
}
