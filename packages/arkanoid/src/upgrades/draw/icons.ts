import { fillOval, strokePath, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { oval } from '../../draw/art.js';
import { memoize } from '../../draw/memoize.js';
import { FAMILY_OF, type Family, type UpgradeId } from '../../rules/upgrades/ids.js';

/** The colour of each family's cards and icons. Dark text is readable on all of them. */
export const FAMILY_COLOURS: Readonly<Record<Family, string>> = {
  shoal: '#5fe0ff',
  guns: '#ff8fc8',
  blasts: '#ffa04d',
  force: '#b9a6ff',
  fortress: '#8cf06a',
  luck: '#ffe066',
};

/** The colour of an icon's strokes and of a card's face. */
export const INK = '#0a0c24';

const dot = (x: number, y: number): string => oval(x, y, 0.7);

/** Pen strokes, within 12 of the centre. */
const STROKES: Readonly<Record<UpgradeId, string>> = {
  tadpoles: `${oval(4, -4, 5)}M0 0q-6 0-5 4t-5 5${dot(5, -5)}`,
  frogspawn: [
    [0, -5.5],
    [-5.5, 4],
    [5.5, 4],
  ]
    .map(([x = 0, y = 0]) => oval(x, y, 5) + dot(x, y))
    .join(''),
  fork: `M0 11V3L-5-4M0 3l5-7${oval(-7, -7, 2.6)}${oval(7, -7, 2.6)}`,
  company: `${oval(-5.5, 4, 4)}${oval(5.5, 4, 4)}M0-10v6M-3-7h6`,
  schooling: 'M-10-9l4 4q7-7 14 0-7 7-14 0l-4 4zM-8 2l4 4q7-7 14 0-7 7-14 0l-4 4z',
  flood: `M-10 3q2.5-3 5 0t5 0 5 0 5 0M-10 9q2.5-3 5 0t5 0 5 0 5 0${oval(-7, -5, 1.6)}${oval(0, -8, 1.6)}${oval(7, -5, 1.6)}`,
  peashooter: `M-10 9h20M-6 9V2M6 9V2${dot(-6, -3)}${dot(6, -3)}${dot(-6, -8)}${dot(6, -8)}`,
  salute: 'M-9 9H9M-7 3v-7M0 1v-11M7 3v-7',
  stinger: `${oval(0, 6, 4.5)}M0-2v-9M-4-7l4-4 4 4`,
  sentry: `${oval(0, 0, 7)}M0-11v6M0 11V5M-11 0h6M11 0H5`,
  echo: `${dot(-8, 0)}M-4-4q3 4 0 8M1-7q5 7 0 14M6-10q7 10 0 20`,
  hailstorm: 'M-9-7v5M-9 3v5M-3-10v5M-3 0v5M3-5v5M3 5v5M9-8v5M9 2v5',
  marshGas: `${oval(-2, 3, 7)}M3-2l3-3q2-4 4-4M-6 3q0-4 4-4`,
  hotHead: 'M0-11q1 5 6 10a7.5 7.5 0 1 1-12-1l3 3q3-4 3-12',
  firecracker: 'M-10 6l9-9 4 4-9 9zM1-1l3-3M6-8v-3M8-6h3M9-9l1-1',
  lightning: 'M3-11L-7 2h6l-2 9L7-2H1z',
  thunder: 'M-10-9h20M1-9l-4 8h6l-4 10M-7-4l-3 3M7-4l3 3',
  powderKeg: 'M-6-10H6q5 10 0 20H-6q-5-10 0-20M-8-5H8M-8 5H8M-2-2l4 4M2-2l-4 4',
  ironBall: `${oval(0, -7, 3)}M-5-3H5L9 9H-9z`,
  cleaver: `${oval(0, 0, 2.5)}M-5 0h-6l3-4M-11 0l3 4M5 0h6L8-4M11 0L8 4`,
  comet: `${oval(-4, 4, 5)}M-4-5l5-5M2-2l8-8M5 4l5-5`,
  lanterns: `M-5-5H5L7 9H-7zM-3-5q3-10 6 0${oval(0, 3, 1.4)}`,
  landslide: `M-10-8V9H9z${oval(1, -7, 1.8)}${oval(7, -1, 2.4)}`,
  meteor: `${oval(0, -6, 4.5)}M-11 2h5v6h-5M11 2H6v6h5M-2 2v6M2 2v9`,
  broadLeaf: 'M0 0l7-6a10.5 8 0 1 0 3.5 6zM0 0l-6 3M0 0l-4-4',
  stillWater: `${oval(0, -5, 4)}M-10 3h20M-6 8H6`,
  bark: 'M0-10l9 3q0 13-9 17-9-4-9-17zM0-4v8M-4 0h8',
  net: 'M-10-5q0 14 10 14T10-5zM-4-5Q-4 6 0 9 4 6 4-5M-9 2H9',
  newSkin: 'M0 9Q-14-1-8-7q4-4 8 2 4-6 8-2 6 6-8 16',
  rampart: 'M-10 9V-8h4v4h4v-4h4v4h4v-4h4V9zM-3 9V5q3-5 6 0v4',
  luckyDip: 'M-8-1V9H8V-1M-10-5h20v4h-20zM0 9V-5q-8-7-5 0M0-5q8-7 5 0',
  magnet: 'M-9-9V1a9 9 0 0 0 18 0V-9H4V1a4 4 0 0 1-8 0V-9zM-9-4h5M4-4h5',
  nestEgg: 'M-10 3h20q-2 7-10 7t-10-7M-6 3q0-13 6-13T6 3',
  allIn: `${oval(0, -5, 9, 4)}M-9-5V6q9 7 18 0V-5M-9 1q9 6 18 0`,
  roulette: `${oval(0, 0, 10)}${oval(0, 0, 3)}M0-10v7M0 10V3M-10 0h7M10 0H3`,
  wildCard: 'M-8-10H8v20H-8zM-3-3a3 3 0 1 1 3 3v2M0 6v.1',
};

/** Paints an upgrade's icon, a medal of this radius. */
export function paintIcon(
  context: CanvasRenderingContext2D,
  id: UpgradeId,
  x: number,
  y: number,
  radius: number,
): void {
  const scale = radius / 17;
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  fillOval(context, FAMILY_COLOURS[FAMILY_OF[id]], 0, 0, 17);
  strokePath(context, INK, 2, STROKES[id]);
  context.restore();
}

/** An upgrade's icon, of this radius. */
export const iconSprite: (id: UpgradeId, radius: number) => Sprite = memoize(
  (id: UpgradeId, radius: number) => ({
    width: 2 * radius + 2,
    height: 2 * radius + 2,
    paint: (context) => paintIcon(context, id, 0, 0, radius),
  }),
);
