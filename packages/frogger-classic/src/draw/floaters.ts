import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom } from '@lilypad-arcade/engine';
import type { Thing } from '../rules/index.js';
import { LANE_WIDTH } from '../rules/world.js';
import { cycle, mirrored } from './brushes.js';
import { PALETTE } from './palette.js';

// Everything here is painted swimming to the right. `beat` counts 0 to 3 through a stroke.
const WAKE = '#c9f1ff66';
const swingAt = (beat: number): number => cycle([0, 1, 0, -1], beat);

const GRAIN = [
  ['#4d2b17aa', 7],
  ['#dba56a88', 15],
] as const;
const SHELL = ['#70251f', '#ff9458', '#e2573a', '#b23a2c'] as const;
const DIVER_SHELL = ['#3d2470', '#d5a8ff', '#a06cf0', '#7446c4'] as const;

/** A log with bark, knots, moss and a sawn end. */
export function paintLog(context: CanvasRenderingContext2D, { length, variant }: Thing): void {
  const random = createRandom(length + variant);
  const end = length / 2;
  fillBox(context, PALETTE.shadow, 0, 5, length + 2, 33, 12);
  mirrored(context, 'y', () => {
    strokePath(context, WAKE, 1.6, `M${end + 3} 6q-1 12-14 13h-14M${14 - end} 19h-14m-4-10h-9`);
  });
  const bark = verticalGradient(context, -17, 17, ['#8f5a30', '#b57a44', '#8a552d', '#54301b']);
  fillBox(context, bark, 0, 0, length, 34, 9);
  for (const [colour, spacing] of GRAIN) {
    let grooves = '';
    for (let x = 6 - end; x < end - 34; x += spacing) {
      const run = random.integer(6, 13);
      grooves += `M${x} ${random.integer(-13, 13)}q${run} ${random.integer(-2, 2)} ${run * 2} 0`;
    }
    strokePath(context, colour, 1.3, grooves);
  }
  for (let x = 30 - end; x < end - 30; x += random.between(45, 80)) {
    const y = random.between(-7, 7);
    fillOval(context, '#54301b', x, y, 7, 4.6);
    fillOval(context, '#c58d54', x, y, 4.8, 2.9);
    fillOval(context, '#54301b', x, y, 2.2, 1.2);
  }
  const mossX = random.between(20 - end, end - 50);
  for (let patch = 0; patch < 9; patch++) {
    const colour = cycle(['#5d8a35', '#76a340'], patch);
    fillOval(context, colour, mossX + patch * 2.6, random.between(-14, -10), 3.6, 2.4);
  }
  ['#54301b', '#f0c98c', '#b9844b', '#f0c98c', '#b9844b'].forEach((colour, ring) => {
    fillOval(context, colour, end - 8, 0, 8 - ring * 1.6, 17 - ring * 3.4 + Math.sign(ring));
  });
}

/** A row of turtles that paddle one after another. Those that dive wear masks and snorkels. */
export function paintTurtles(
  context: CanvasRenderingContext2D,
  { length, twist }: Thing,
  beat: number,
): void {
  const dives = twist === 'dives';
  const [rim, ...shades] = dives ? DIVER_SHELL : SHELL;
  context.translate((LANE_WIDTH - length) / 2, 0);
  for (let turtle = 0; turtle < length / LANE_WIDTH; turtle++) {
    const swing = swingAt(beat + turtle);
    fillOval(context, PALETTE.shadow, -2, 4, 21, 17);
    mirrored(context, 'y', () => {
      strokePath(context, WAKE, 1.4, `M${-6 + swing * 2} 21q-8 1-14-2`);
      fillOval(context, '#7cc49a', 7 + swing * 2.5, 14.5, 8, 3.6, 1.75 - swing * 0.55);
      fillOval(context, '#7cc49a', -15 - swing, 11.5, 6, 3, 2.3 + swing * 0.35);
    });
    fillPath(context, '#7cc49a', 'M-17-3l-8 3 8 3');
    fillOval(context, '#93d8ac', 17, 0, 7.5, 5.6);
    fillOval(context, rim, -3, 0, 17.5, 15);
    const shell = verticalGradient(context, -13, 13, shades);
    fillOval(context, shell, -3, 0, 15.8, 13.3);
    mirrored(context, 'y', () => {
      fillOval(context, PALETTE.night, 20, 2.9, 1.3);
      strokePath(context, rim, 1.3, 'M-18 0h7l4 6h8l4-6h7M-7 6l-3 6M1 6l3 6');
    });
    fillOval(context, '#ffffff55', -3, -1.5, 4, 2.4);
    if (dives) {
      strokePath(context, PALETTE.night, 5.4, 'M22-3q4-2 3-8v-8h-4');
      strokePath(context, PALETTE.amber, 3.2, 'M22-3q4-2 3-8v-8h-4');
      fillBox(context, PALETTE.amber, 18.5, 0, 10, 16, 4);
      fillBox(context, PALETTE.foam, 18.5, 0, 6.6, 12.6, 3);
      for (const y of [-3, 3]) fillOval(context, PALETTE.night, 19, y, 1.6);
    }
    context.translate(LANE_WIDTH, 0);
  }
}

/** An alligator with a ridged back, a swishing tail and chomping jaws. */
export function paintAlligator(
  context: CanvasRenderingContext2D,
  { length }: Thing,
  beat: number,
): void {
  const swing = swingAt(beat);
  const hide = '#5b8f3c';
  const dark = '#28501f';
  // The shapes below are for a length of four lanes.
  context.scale(length / (4 * LANE_WIDTH), 1);
  fillOval(context, PALETTE.shadow, 4, 5, 92, 16);
  mirrored(context, 'y', (side) => {
    strokePath(context, WAKE, 1.6, 'M-56 18h-18');
    for (const x of [-30, 26]) {
      const leg = `M${x} 12l${swing * side * 3 - 3} 7h6m-3 0 4 2.5m-4-2.5 4-2.5`;
      strokePath(context, dark, 5.5, leg);
      strokePath(context, hide, 3.2, leg);
    }
  });
  const gape = 0.3 + swing * 0.12;
  fillPath(context, '#c4223f', `M58 0L96 ${-gape * 38}Q88 0 96 ${gape * 38}`);
  fillOval(context, '#ff8591', 76, 0, 13, 2.6);
  mirrored(context, 'y', () => {
    context.translate(58, 1);
    context.rotate(gape);
    for (let x = 12; x < 38; x += 6) fillPath(context, 'white', `M${x} 1l2.6-7 2.6 7`);
    const jaw = 'M-4 0H38q4 7-4 8L-4 11';
    fillPath(context, '#7fb04e', jaw);
    strokePath(context, dark, 1.5, jaw);
    fillOval(context, dark, 34, 4.4, 2, 1.3);
  });
  const tip = swing * 6;
  const body = `M-99 ${tip}Q-76-12-40-14Q0-19 38-12Q50-16 62-11Q68 0 62 11Q50 16 38 12Q0 19-40 14Q-76 12-99 ${tip}`;
  fillPath(context, verticalGradient(context, -16, 16, ['#7fb04e', hide, '#3c6c2c']), body);
  strokePath(context, dark, 1.5, body);
  mirrored(context, 'y', () => {
    for (let x = -44; x < 34; x += 9) {
      fillPath(context, dark, `M${x} 7l7-3v6`);
      strokePath(context, '#28501f66', 1, `M${x + 8} 0q1 8-1 14`);
    }
    fillOval(context, dark, 53, 7, 6.4, 5.2);
    fillOval(context, '#ffe45c', 54, 7, 4.2, 3.4);
    fillOval(context, PALETTE.night, 54.5, 7, 1.2, 3);
  });
  for (let x = -86; x < 34; x += 9) {
    fillPath(context, dark, `M${x} ${x < -70 ? tip / 3 : 0}l7-3v6`);
  }
}
