import { createRun, IDLE, type Command } from '@lilypad-arcade/engine';
import { cellBox } from '../grid.js';
import { rules, type Action, type BonusKind, type Cue, type Round } from '../index.js';
import { keepHeld, shoot } from '../scene.fixture.js';
import { dropBonus } from './actions.js';
import type { EffectState } from './effect.js';

export type SetRun = ReturnType<typeof startSet>;

/** Every brick and every bonus. */
export const EVERYTHING: Round[] = [
  {
    name: 'Sampler',
    author: 'The pond',
    layout: `
      WOCGRBPYSK
      123VHIJ*!K
      =..@..#..=
      *!*KK*!*KK
      WOCGRBPYKK`,
    bonuses: `
      012345EPBS
      CMXLWGATJN
      B..Y.....P
      QFDRHUZOYB
      BBMXLWGCRU`,
  },
  { name: 'No bonuses', layout: '*!H\n123' },
];

/** A run of one round, which by default has no bonuses, and which no creature disturbs. */
export function startSet(layout: string, bonuses = layout.replace(/\S/g, '.'), seed = 1) {
  const run = createRun(rules, { seed, options: { rounds: [{ name: 'Test', layout, bonuses }] } });
  run.state.enemyTicks = 1_000_000;
  return run as typeof run & { state: EffectState };
}

/** Such a run, in which the ball stays on the paddle. */
export function startHeld(layout = 'W', bonuses?: string) {
  const run = startSet(layout, bonuses);
  keepHeld(run);
  return run;
}

/** Puts bonuses on the paddle, and returns the cues of the tick that collects them. */
export function give(run: SetRun, ...kinds: BonusKind[]) {
  for (const kind of kinds) dropBonus(run.state, kind, run.state.paddle);
  return run.step(IDLE);
}

/** Sends the ball up into a cell for one tick, and returns the cues. */
export function shootAt(run: SetRun, cell: number) {
  const { x, y, height } = cellBox(run.state.grid, cell);
  shoot(run, x, y + height / 2 + 8, 0);
  return run.step(IDLE);
}

/** Hits a cell from below, and puts the ball back on the paddle. */
export function strike(run: SetRun, cell: number) {
  const cues = shootAt(run, cell);
  const [ball] = run.state.balls;
  if (ball) Object.assign(ball, { y: 577.5, hold: { offset: 0, ticksLeft: 1_000_000 } });
  return cues;
}

/** The cues of some ticks. */
export function cuesOf(run: SetRun, ticks: number, command: Command<Action> = IDLE): Cue[] {
  return Array.from({ length: ticks }, () => run.step(command)).flat();
}

/** How many cues are of a type. */
export function count(cues: readonly Cue[], type: Cue['type']) {
  return cues.filter((cue) => cue.type === type).length;
}

/** The bricks that stand, as a layout. */
export function picture({ state: { grid } }: SetRun) {
  const symbols = grid.cells.map((brick) => brick?.kind ?? '.').join('');
  return symbols.match(new RegExp(`.{${grid.columns}}`, 'g'))!.join(' ');
}
