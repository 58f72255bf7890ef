import {
  createKeyboardModelPlayer,
  createModelPlayer,
} from '@lilypad-arcade/arkanoid/model-player';
import { rules } from '@lilypad-arcade/arkanoid/rules';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type { Skill } from '@lilypad-arcade/engine/model-player';
import { matchRows } from './matches.js';
import {
  bySkill,
  endings,
  percent,
  playOut,
  quantile,
  seeds,
  type Report,
  type Row,
} from './report.js';

const HANDS = { pointer: createModelPlayer, keys: createKeyboardModelPlayer };
/** The rounds whose cost is shown together, as first and last. */
const STRETCHES = [
  [1, 4],
  [5, 8],
  [9, 16],
  [17, 24],
  [25, 32],
  [33, 33],
] as const;

/** A round as one run played it. It has `seconds` only if it was finished. */
interface Attempt {
  level: number;
  misses: number;
  seconds?: number;
}

function measure(hand: keyof typeof HANDS, skill: Skill, count: number): Row {
  const attempts: Attempt[] = [];
  const runs = seeds(count).map((seed) => {
    let attempt: Attempt = { level: 1, misses: 0 };
    attempts.push(attempt);
    const { status, tick } = playOut(rules, HANDS[hand], {
      skill,
      seed,
      onTick({ state }, cues) {
        for (const { type } of cues) {
          if (type === 'miss') attempt.misses++;
          if (type === 'round') attempts.push((attempt = { level: state.level, misses: 0 }));
          if (type === 'clear' || type === 'escape' || type === 'victory') {
            attempt.seconds = state.roundTicks / TICKS_PER_SECOND;
          }
        }
      },
    });
    return { status, tick };
  });

  const costs = STRETCHES.map(([first, last]) => {
    const within = attempts.filter(({ level }) => level >= first && level <= last);
    const misses = within.reduce((sum, attempt) => sum + attempt.misses, 0);
    const cost = within.length > 0 ? (misses / within.length).toFixed(2) : '';
    return [first === last ? 'Boss' : `${first}–${last}`, cost] as const;
  });
  const lengths = attempts.flatMap(({ seconds }) => seconds ?? []);
  return {
    Hand: hand,
    ...endings(runs),
    Wins: percent(runs, ({ status }) => status.outcome === 'won'),
    'Median round': `${Math.round(quantile(lengths, 0.5))} s`,
    ...Object.fromEntries(costs),
  };
}

/** Where runs of Arkanoid end, and what its rounds cost, by pointer and by keys. */
export const report: Report = (count) => ({
  'Arkanoid: where runs end, and lives lost in a round': bySkill((skill) => [
    measure('pointer', skill, count),
    measure('keys', skill, count),
  ]),
});

/** Who wins a match, and how soon. */
export const versus: Report = (count) => ({
  'Arkanoid, two players': matchRows(rules, createModelPlayer, count),
});
