import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
} from '@lilypad-arcade/cabinet/drawing';
import type { Thing } from '../rules/index.js';
import { cycle, mirrored } from './brushes.js';
import { PALETTE } from './palette.js';

// Every vehicle is painted facing right.
const TYRE = '#0c0d14';
const GLASS = '#17294a';
const STEEL = '#c3cbdd';

/** Lights the top of whatever is already painted, and shades its bottom. */
function polish(context: CanvasRenderingContext2D, length: number): void {
  context.globalCompositeOperation = 'source-atop';
  const light = verticalGradient(context, -17, 17, ['#ffffff44', '#ffffff00', '#00000044']);
  fillBox(context, light, 0, 0, length, 40);
  context.globalCompositeOperation = 'destination-over';
  fillBox(context, '#00000055', 0, 4, length + 2, 31, 9);
  context.globalCompositeOperation = 'source-over';
}

function paintLamps(context: CanvasRenderingContext2D, front: number): void {
  const beam = context.createLinearGradient(front, 0, front + 26, 0);
  beam.addColorStop(0, '#fff3b040');
  beam.addColorStop(1, '#fff3b000');
  mirrored(context, 'y', () => {
    fillPath(context, beam, `M${front - 1} 6l27-5v17l-27-7`);
    fillOval(context, '#fff8d0', front - 2.6, 8.5, 1.9, 3, 0.35);
    fillBox(context, '#ff3b4e', 1.6 - front, 8.5, 2.4, 5, 1);
  });
}

/** A saloon with or without a sunroof, a taxi, a striped coupé or a pick-up. */
export function paintCar(context: CanvasRenderingContext2D, { length, variant }: Thing): void {
  const colour = cycle(['#ff6fb5', '#ffd23f', '#4fc8ff', '#f2564d', '#b48cff'], variant);
  mirrored(context, 'y', () => {
    for (const x of [-16, 16]) fillBox(context, TYRE, x, 14, 11, 5, 2);
    fillOval(context, colour, 8, 16, 1.6, 2.6, 0.4);
  });
  fillBox(context, colour, 0, 0, length, 29, [8, 11, 11, 8]);
  fillBox(context, GLASS, -3, 0, 34, 23, [6, 9, 9, 6]);
  fillBox(context, colour, -5, 0, 18, 18, 4);
  mirrored(context, 'y', () => {
    strokePath(context, colour, 1.5, 'M2 8l8 4M-12 8l-6 4');
    strokePath(context, '#00000030', 1, 'M16 8l8-3');
    if (variant === 2) strokePath(context, PALETTE.text, 2.4, 'M16 2.6h10M-13 2.6h16M-26 2.6h4');
  });
  strokePath(context, '#9fd4ff', 1.5, 'M9-6q2 3 2 6');
  if (variant === 0) fillBox(context, GLASS, -4, 0, 8, 11, 2);
  if (variant === 1) {
    fillBox(context, TYRE, -5, 0, 7, 13, 2);
    fillBox(context, PALETTE.text, -5, 0, 4, 10, 1);
  }
  if (variant === 3) {
    fillBox(context, '#6e2224', -17, 0, 18, 23, 2);
    strokePath(context, '#a33a36', 1.4, 'M-24-6h14m-14 6h14m-14 6h14');
  }
  polish(context, length);
  paintLamps(context, length / 2);
}

/** A cab with a box trailer or a tanker. */
export function paintTruck(context: CanvasRenderingContext2D, { length, variant }: Thing): void {
  const colour = cycle(['#f2564d', '#3f8cff', '#ff9a3d', '#22bfae', '#b48cff'], variant);
  mirrored(context, 'y', () => {
    for (const x of [-43, -31, 14, 41]) fillBox(context, TYRE, x, 16, 10, 5, 2);
    fillBox(context, STEEL, 44, 17, 2.4, 5, 1);
  });
  fillBox(context, '#565d75', -6, 0, 96, 26, 2);
  fillBox(context, colour, 41, 0, 26, 31, [3, 8, 8, 3]);
  fillPath(context, GLASS, 'M41-11l6-2q4 13 0 26l-6-2z');
  strokePath(context, '#9fd4ff', 1.4, 'M45-8q1 3 1 7');
  fillBox(context, '#ffffff40', 35, 0, 8, 20, 2);
  if (variant % 3 === 1) {
    fillBox(context, STEEL, -15, 0, 78, 32, 12);
    for (const x of [-38, -15, 8]) {
      fillBox(context, colour, x, 0, 4, 32);
      fillOval(context, '#565d75', x, 0, 6);
      fillOval(context, PALETTE.text, x, 0, 4.2);
    }
  } else {
    fillBox(context, '#eef1fa', -15, 0, 78, 33, 3);
    for (let x = -48; x < 22; x += 6) fillBox(context, '#c9cfe2', x, 0, 1.2, 29);
    const livery =
      variant % 3 ? 'M-44-9h12l9 9-9 9h-12l9-9m11-9h12l9 9-9 9h-12l9-9' : 'M-54-5h78v10h-78';
    fillPath(context, colour, livery);
  }
  polish(context, length);
  paintLamps(context, length / 2);
}

/** A bulldozer, whose tracks turn with `beat`. */
export function paintBulldozer(
  context: CanvasRenderingContext2D,
  { length, variant }: Thing,
  beat: number,
): void {
  const colour = cycle(['#ffc22e', '#ff9330'], variant);
  mirrored(context, 'y', () => {
    fillBox(context, TYRE, -7, 13, 40, 10, 3);
    for (let x = -25 + beat * 1.25; x < 11; x += 5) fillBox(context, '#79809a', x, 13, 1.8, 8);
    strokePath(context, colour, 3.4, 'M2 9h18');
    strokePath(context, STEEL, 1.8, 'M12 4h8');
  });
  fillBox(context, colour, -6, 0, 41, 21, 3);
  fillBox(context, GLASS, -12, 0, 21, 19, 3);
  fillBox(context, variant % 3 ? colour : PALETTE.text, -13, 0, 14, 15, 2);
  fillOval(context, '#ff4a36', -13, 0, 2.6);
  strokePath(context, '#6b4410', 1.2, 'M5-2v8m3-8v8m3-8v8');
  fillOval(context, TYRE, 4, -6, 2.4);
  fillPath(context, STEEL, 'M27-19v38l-6-1q-4-18 0-36z');
  strokePath(context, '#79809a', 1.6, 'M25-16q-3 16 0 32');
  polish(context, length);
}

/** An open-wheeled racer with wings and a helmeted driver. */
export function paintRaceCar(context: CanvasRenderingContext2D, { length, variant }: Thing): void {
  const colour = cycle(['#ff3d55', '#35d6ff', '#ff8a2b', '#f2f5ff', '#d46bff'], variant);
  const trim = variant === 3 ? '#ff3d55' : PALETTE.text;
  mirrored(context, 'y', () => {
    strokePath(context, STEEL, 1.4, 'M12 3l4 9 3-9M-17 0v12');
    fillBox(context, TYRE, 16, 12.5, 12, 8, 2.5);
    fillBox(context, TYRE, -17, 12.5, 14, 10, 2.5);
    strokePath(context, '#6a7088', 1.4, 'M13 12.5h6M-21 12.5h8');
    fillPath(context, colour, 'M30-1v3l-21 3q-2 8-8 8h-8l-6-7-12-2v-5');
  });
  fillBox(context, trim, 27, 0, 5, 28, [1, 4, 4, 1]);
  fillBox(context, colour, -26.5, 0, 7, 29, 1.5);
  strokePath(context, trim, 2.2, 'M8 0h20M-27-12v24M-20 0h9');
  fillOval(context, TYRE, -1, 0, 7.5, 5);
  fillOval(context, PALETTE.amber, -2, 0, 3.8);
  strokePath(context, GLASS, 1.6, 'M0-2q2 2 0 4');
  polish(context, length);
}
