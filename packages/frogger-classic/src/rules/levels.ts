import type { Lane, Thing } from './state.js';

/** A lane as it is designed. */
export interface LanePlan {
  kind: Lane['kind'];
  /** In lane widths per second, at the pace of level 1; negative is to the left. */
  speed: number;
  /**
   * The lane's whole loop, a character per lane width. A run of one letter of `LEGEND` is one
   * thing. To wrap out of sight, it needs 15 characters more than its longest thing.
   */
  strip: string;
}

/** What the letters of a strip stand for. */
export const LEGEND: Readonly<Record<string, Thing['kind']>> = {
  C: 'car',
  K: 'truck',
  B: 'bulldozer',
  R: 'race-car',
  L: 'log',
  T: 'turtles',
  A: 'alligator',
};

const HOME_BANK: LanePlan = { kind: 'homes', speed: 0, strip: '' };
const STAGE: LanePlan = { kind: 'stage', speed: 0, strip: '' };
const river = (speed: number, strip: string): LanePlan => ({ kind: 'river', speed, strip });
const road = (speed: number, strip: string): LanePlan => ({ kind: 'road', speed, strip });

/** The layout of each level, from the top as on the screen. Later levels keep the last. */
const LAYOUTS: readonly (readonly LanePlan[])[] = [
  [
    HOME_BANK,
    river(+1.1, 'LLLL..LLLL..AAAA..LLLL..'),
    river(-1.3, 'TT..TT..TT..TT..TT..'),
    river(+1.6, 'LLLLLL..LLLLLL...LLLLL..'),
    river(+0.8, 'LLL..LLL..LLL..LLL..'),
    river(-1.1, 'TTT.TTT..TTT.TTT..'),
    STAGE,
    road(-1.2, 'KK......KK.....KK.....'),
    road(+1.9, 'R.........R..........'),
    road(-1.4, 'C.....C....C......'),
    road(+0.8, 'B....B.....B......'),
    road(-1.0, 'C....C......C.....'),
    STAGE,
  ],
  [
    HOME_BANK,
    river(+1.1, 'LLLL..AAAA...LLLL...'),
    river(-1.3, 'TT..TT...TT..TT...'),
    river(+1.6, 'LLLLLL....LLLLLL.....'),
    river(+0.8, 'LLL...LLL..LLL....'),
    river(-1.1, 'TTT..TTT..TTT..TTT..'),
    STAGE,
    road(-1.2, 'KK....KK....KK......'),
    road(+1.9, 'R...R........R.......'),
    road(-1.4, 'C...C....C...C.....'),
    road(+0.8, 'B...B....B...B....'),
    road(-1.0, 'C...C...C.....C...'),
    STAGE,
  ],
  [
    HOME_BANK,
    river(+1.1, 'LLLL...AAAA...LLLL...AAAA...'),
    river(-1.3, 'TT...TT...TT...TT...'),
    river(+1.6, 'LLLLL.....LLLLL.....'),
    river(+0.8, 'LLL...LLL....LLL....'),
    river(-1.1, 'TTT...TTT...TTT...'),
    STAGE,
    road(-1.2, 'KK...KK....KK...KK....'),
    road(+1.9, 'R..R......R..R.......'),
    road(-1.4, 'C..C....C...C..C....'),
    road(+0.8, 'B...B...B..B...B...'),
    road(-1.0, 'C..C...C...C..C....'),
    STAGE,
  ],
];

/** The lanes of a level, from the bottom. Each level is faster than the last, by less and less. */
export function planLevel(level: number): LanePlan[] {
  const pace = 1 + (1.2 * (level - 1)) / (level + 9);
  const layout = LAYOUTS[Math.min(level, LAYOUTS.length) - 1] ?? [];
  return layout.map((plan) => ({ ...plan, speed: plan.speed * pace })).reverse();
}
