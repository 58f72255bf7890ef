import type { Random } from '@lilypad-arcade/engine';
import { createGrid, ROW_HEIGHT } from '../grid.js';
import type { Round } from '../rounds.js';
import { WORLD, type Grid } from '../state.js';

/**
 * Each looks the same from both ends. None has gold, so a ball that turns back has always damaged a
 * brick, and none has more than 7 rows, which leaves time to meet a ball that comes off one.
 */
export const WALLS: readonly Round[] = [
  {
    name: 'The Weir',
    layout: `
      CCC.CCCCC.CCC
      BBBBBBBBBBBBB
      WWSWWWSWWWSWW
      BBBBBBBBBBBBB
      CCC.CCCCC.CCC`,
  },
  {
    name: 'Whirlpool',
    layout: `
      ....BBBBBB...
      ..BBCCCC.....
      BBCCWWWWWCC.B
      BCCWWSYSWWCCB
      B.CCWWWWWCCBB
      .....CCCCBB..
      ...BBBBBB....`,
  },
  {
    name: 'Lily Pads',
    layout: `
      .GG...W...GG.
      GYYG.WPW.GYYG
      GYYGWPSPWGYYG
      GYYG.WPW.GYYG
      .GG...W...GG.`,
  },
  {
    name: 'Two Koi',
    layout: `
      O..OOWO......
      OOOWWOOSO....
      O..OOWO...BBB
      CCCCCCCCCCCCC
      BBB...OWOO..O
      ....OSOOWWOOO
      ......OWOO..O`,
  },
  {
    name: 'Ripples',
    layout: `
      R...R...R....
      ORRRORRRORRR.
      YOOOYOOOYOOOY
      .RRRORRRORRRO
      ....R...R...R`,
  },
  {
    name: 'The Dam',
    layout: `
      SS.........YY
      OOSS.....YYOO
      RROOSS.YYOORR
      ..RROOWOORR..
      RROOYY.SSOORR
      OOYY.....SSOO
      YY.........SS`,
  },
  {
    name: 'Dragonfly',
    layout: `
      CCC.......BBB
      .CWCC.Y.BBWB.
      ..CCCCYBBBB..
      RRRRRRSRRRRRR
      ..BBBBYCCCC..
      .BWBB.Y.CCWC.
      BBB.......CCC`,
  },
];

/** Builds a wall across the middle of the field: any but the one that was there. */
export function nextWall(random: Random, last?: Grid): Grid {
  const grid = createGrid(random.pick(WALLS.filter(({ name }) => name !== last?.name)), 1);
  return { ...grid, top: (WORLD.height - grid.rows * ROW_HEIGHT) / 2 };
}
