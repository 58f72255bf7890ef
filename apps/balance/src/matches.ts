import {
  createRun,
  TICKS_PER_SECOND,
  VERSUS_MODE,
  type Rules,
  type Run,
} from '@lilypad-arcade/engine';
import { SKILLS, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { quantile, seeds, type Row } from './report.js';

type Model = keyof typeof SKILLS;

/** A match that is still going by then is stopped, and shows as the longest. */
const MAX_TICKS = 10 * 60 * TICKS_PER_SECOND;

const PAIRS: readonly (readonly [Model, Model])[] = [
  ['novice', 'novice'],
  ['regular', 'regular'],
  ['expert', 'expert'],
  ['expert', 'novice'],
  ['novice', 'expert'],
];

/** A row for each pair of model players: how often the first seat wins, and how long a match takes. */
export function matchRows<State, Action extends string>(
  rules: Rules<State, Action>,
  createPlayer: CreateModelPlayer<State, Action>,
  count: number,
): Row[] {
  function play(pair: readonly Model[], seed: number): Pick<Run, 'status' | 'tick'> {
    const run = createRun(rules, { seed, options: { mode: VERSUS_MODE } as object });
    const players = pair.map((model, player) =>
      createPlayer({ skill: SKILLS[model], seed: 2 * seed + player, player }),
    );
    while (run.status.outcome === 'playing' && run.tick < MAX_TICKS) {
      run.step(players.map((player) => player(run.state)));
    }
    return { status: run.status, tick: run.tick };
  }

  return PAIRS.map((pair) => {
    const matches = seeds(count).map((seed) => play(pair, seed));
    const seconds = matches.map(({ tick }) => Math.round(tick / TICKS_PER_SECOND));
    const wins = matches.filter(({ status }) => status.winner === 0).length;
    return {
      'First seat': pair[0],
      'Second seat': pair[1],
      'First wins': `${((100 * wins) / count).toFixed(1)}%`,
      'Shortest (s)': quantile(seconds, 0),
      Median: quantile(seconds, 0.5),
      Longest: quantile(seconds, 1),
    };
  });
}
