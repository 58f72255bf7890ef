import type { Lane, Thing } from './state.js';

/** A lane as it is designed. */
export interface LanePlan {
  kind: Lane['kind'];
  /** In lane widths per second; negative is to the left. */
  speed: number;
  /**
   * The lane's whole loop, a character per lane width. A run of one letter of `LEGEND` is one
   * thing. To wrap out of sight, it needs 15 characters more than its longest thing, and 4 more
   * again for an otter.
   */
  strip: string;
}

/** What the letters of a strip stand for. */
export const LEGEND: Readonly<Record<string, readonly [Thing['kind'], Thing['twist']?]>> = {
  C: ['car'],
  K: ['truck'],
  B: ['bulldozer'],
  R: ['race-car'],
  S: ['snake'],
  A: ['alligator'],
  T: ['turtles'],
  D: ['turtles', 'dives'],
  L: ['log'],
  P: ['log', 'lady'],
  N: ['log', 'snake'],
  O: ['log', 'otter'],
};

/** The lanes of level 1, from the top as on the screen: kind, speed and strip. */
const LANES = {
  homes: ['homes', 0, ''],
  mediumLogs: ['river', +1.1, 'LLLL..LLLL..LLLL..LLLL..'],
  turtlePairs: ['river', -1.3, 'TT..TT..DD..TT..TT..'],
  longLogs: ['river', +1.6, 'LLLLLL..LLLLLL...LLLLL..'],
  shortLogs: ['river', +0.8, 'LLL..PPP..LLL..LLL..'],
  turtleTriples: ['river', -1.1, 'TTT.TTT..DDD.TTT..'],
  middle: ['stage', -0.7, ''],
  trucks: ['road', -1.2, 'KK......KK.....KK.....'],
  raceCars: ['road', +1.9, 'R.........R..........'],
  fastCars: ['road', -1.4, 'C.....C....C......'],
  bulldozers: ['road', +0.8, 'B....B.....B......'],
  slowCars: ['road', -1.0, 'C....C......C.....'],
  start: ['stage', 0, ''],
} as const;

/** The strips that change from each level on. `draw/news.ts` announces them. */
const LEVELS: readonly Partial<Record<keyof typeof LANES, string>>[] = [
  {},
  // Alligators
  { mediumLogs: 'LLLL..LLLL..AAAA..LLLL..' },
  // Snakes on the path and the logs
  {
    longLogs: 'LLLLLL..NNNNNN...LLLLL..',
    middle: 'SS................',
  },
  // Rush hour
  {
    trucks: 'KK....KK....KK......',
    fastCars: 'C...C....C...C.....',
    bulldozers: 'B...B....B...B....',
    slowCars: 'C...C...C.....C...',
  },
  // Otters snap at the ends of logs
  {
    mediumLogs: 'OOOO..LLLL..AAAA..LLLL..',
    shortLogs: 'LLL..PPP..LLL...OOO..LLL..',
  },
  // Race day
  { raceCars: 'R..R.......R...R.......' },
  // Fewer logs
  {
    mediumLogs: 'OOOO...LLLL...AAAA...LLLL...',
    longLogs: 'LLLLL....NNNNNN....LLLLL....',
    shortLogs: 'LLL...PPP...OOO...LLL...',
  },
  // More turtles dive
  {
    turtlePairs: 'TT..DD..TT..TT..DD..',
    turtleTriples: 'TTT..DDD..TTT..DDD..',
  },
  // A nest of snakes
  {
    longLogs: 'NNNNNN...LLLLL....NNNNNN....',
    middle: 'SS.......SS.......',
  },
  // Feeding time
  { mediumLogs: 'OOOO...AAAA...LLLL...AAAA...' },
  // Bumper to bumper
  {
    trucks: 'KK...KK....KK...KK....',
    fastCars: 'C..C....C...C..C....',
    bulldozers: 'B...B...B..B...B...',
    slowCars: 'C..C...C...C..C....',
  },
];

/** The lanes of a level, from the bottom. Each level is faster than the last, by less and less. */
export function planLevel(level: number): LanePlan[] {
  const pace = 1 + (1.2 * (level - 1)) / (level + 9);
  const changes: Record<string, string> = {};
  for (const change of LEVELS.slice(0, level)) Object.assign(changes, change);
  return Object.entries(LANES)
    .map(([name, [kind, speed, firstStrip]]) => {
      const strip = changes[name] ?? firstStrip;
      return { kind, speed: strip ? speed * pace : 0, strip };
    })
    .reverse();
}
