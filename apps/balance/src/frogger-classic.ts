import type { Run } from '@lilypad-arcade/engine';
import type { Skill } from '@lilypad-arcade/engine/model-player';
import { createModelPlayer } from '@lilypad-arcade/frogger-classic/model-player';
import { rules } from '@lilypad-arcade/frogger-classic/rules';
import { matchRows } from './matches.js';
import { bySkill, endings, playOut, seeds, type Report, type Row } from './report.js';

const HOMES_PER_LEVEL = 5;
const LEVELS = Array.from({ length: 15 }, (_, index) => index + 1);

/** A finished run, with the level of each frog that died and of each that came home. */
interface Played extends Pick<Run, 'status' | 'tick'> {
  deaths: number[];
  homes: number[];
}

function play(skill: Skill, seed: number): Played {
  const deaths: number[] = [];
  const homes: number[] = [];
  const { status, tick } = playOut(rules, createModelPlayer, {
    skill,
    seed,
    onTick({ state }, cues) {
      for (const { type } of cues) {
        if (type === 'death') deaths.push(state.level);
        else if (type === 'home' || type === 'cleared') homes.push(state.level);
      }
    },
  });
  return { status, tick, deaths, homes };
}

/** Counted for every five homes filled, as a run that ends on a level has played only part of it. */
function livesLost(runs: readonly Played[]): Row {
  const deaths = runs.flatMap((run) => run.deaths);
  const homes = runs.flatMap((run) => run.homes);
  return Object.fromEntries(
    LEVELS.map((level) => {
      const count = (levels: number[]): number => levels.filter((other) => other === level).length;
      const cleared = count(homes) / HOMES_PER_LEVEL;
      return [`L${level}`, cleared >= 1 ? (count(deaths) / cleared).toFixed(2) : '-'];
    }),
  );
}

/** Where runs of Frogger-classic end, and what each level costs. */
export const report: Report = (count) => {
  const played = new Map<Skill, Played[]>();
  const ends = bySkill((skill) => {
    const runs = seeds(count).map((seed) => play(skill, seed));
    played.set(skill, runs);
    return endings(runs);
  });
  return {
    'Frogger-classic: where runs end': ends,
    'Frogger-classic: lives lost on each level': bySkill((skill) =>
      livesLost(played.get(skill) ?? []),
    ),
  };
};

/** Who wins a match, and how soon. */
export const versus: Report = (count) => ({
  'Frogger-classic, two players': matchRows(rules, createModelPlayer, count),
});
