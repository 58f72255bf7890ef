import { createModelPlayer } from '@lilypad-arcade/frogger-simple/model-player';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { matchRows } from './matches.js';
import { bySkill, endings, percent, playOut, seeds, type Report } from './report.js';

const WINDOWS = [
  [390, 844],
  [844, 390],
  [1920, 1080],
] as const;
/** The play area is the window less the display bar. */
const DISPLAY_HEIGHT = 56;

/** Where runs end on an upright phone, on a phone on its side, and on a desktop. */
export const report: Report = (count) => ({
  'Frogger-simple': bySkill((skill) =>
    WINDOWS.map(([width, height]) => {
      const options = { width, height: height - DISPLAY_HEIGHT };
      const runs = seeds(count).map((seed) =>
        playOut(rules, createModelPlayer, { skill, seed, options }),
      );
      return {
        Window: `${width} × ${height}`,
        ...endings(runs),
        'Ended by a hit': percent(runs, ({ state }) => state.endedBy !== null),
      };
    }),
  ),
});

/** Who wins a match, and how soon. */
export const versus: Report = (count) => ({
  'Frogger-simple, two players': matchRows(rules, createModelPlayer, count),
});
