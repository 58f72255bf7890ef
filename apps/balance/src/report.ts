import {
  createRun,
  TICKS_PER_SECOND,
  type BaseCue,
  type Rules,
  type Run,
  type StandardOptions,
} from '@lilypad-arcade/engine';
import { SKILLS, type CreateModelPlayer, type Skill } from '@lilypad-arcade/engine/model-player';

/** One line of a table, by the headings of its columns. */
export type Row = Record<string, string | number>;

/** Measures a game over so many runs of each kind, and gives tables by their titles. */
export type Report = (runs: number) => Record<string, Row[]>;

/** A run that is still going by then is stopped. */
const MAX_TICKS = 90 * 60 * TICKS_PER_SECOND;

/** Lets a model player play a run to its end, and returns that run. */
export function playOut<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  createPlayer: CreateModelPlayer<NoInfer<State>, NoInfer<Action>>,
  setup: {
    skill: Skill;
    seed: number;
    options?: Partial<Options>;
    onTick?: (run: Run<State, Action, Cue, Options>, cues: readonly Cue[]) => void;
  },
): Run<State, Action, Cue, Options> {
  const run = createRun(rules, setup);
  const player = createPlayer(setup);
  while (run.status.outcome === 'playing' && run.tick < MAX_TICKS) {
    const cues = run.step(player(run.state));
    setup.onTick?.(run, cues);
  }
  return run;
}

/** Rows for each model player in turn, with its name in front. */
export function bySkill(measure: (skill: Skill) => Row | Row[]): Row[] {
  return Object.entries(SKILLS).flatMap(([name, skill]) =>
    [measure(skill)].flat().map((row) => ({ Model: name, ...row })),
  );
}

/** The seeds 1 to `count`. */
export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The value below which this share of the values lie: 0.5 gives the median. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)] ?? NaN;
}

/** The columns that say where runs end: the median level, the range of four in five, and the time. */
export function endings(runs: readonly Pick<Run, 'status' | 'tick'>[]): Row {
  const levels = runs.map(({ status }) => status.level);
  const minutes = runs.map(({ tick }) => tick / TICKS_PER_SECOND / 60);
  return {
    'Median level': quantile(levels, 0.5),
    'Four in five': `${quantile(levels, 0.1)} to ${quantile(levels, 0.9)}`,
    Minutes: quantile(minutes, 0.5).toFixed(1),
  };
}

/** The share of some items that pass a test, as in `40%`. */
export function percent<Item>(items: readonly Item[], test: (item: Item) => boolean): string {
  return `${Math.round((100 * items.filter(test).length) / items.length)}%`;
}
