import { createRun, IDLE, type Command, type Run } from '@lilypad-arcade/engine';
import { layRound } from '../effects/rounds.js';
import { rules, type Action, type Cue, type Options } from '../index.js';
import { CALM_TICKS, TAKEN_TICKS } from './choice.js';
import type { UpgradeId } from './ids.js';
import type { UpgradeCue, UpgradeState } from './state.js';

export type UpgradeRun = Run<UpgradeState, Action, Cue | UpgradeCue, Options>;

export const press = (...pressed: Action[]): Command<Action> => ({ held: pressed, pressed });

export function upgradeRun(seed = 1, options: Partial<Options> = {}) {
  return createRun(rules, {
    seed,
    options: { ...options, mode: 'upgrades' },
  }) as unknown as UpgradeRun;
}

/** Plays some ticks with one command, and returns their cues. */
export function play(run: UpgradeRun, ticks: number, command: Command<Action> = IDLE) {
  return Array.from({ length: ticks }, () => [...run.step(command)]).flat();
}

/** Clears the wall, and plays until the cards are laid out. */
export function reachChoice(run: UpgradeRun, command: Command<Action> = IDLE) {
  run.state.grid.cells.fill(null);
  run.state.grid.remaining = 0;
  while (!run.state.choice) run.step(command);
  return run.state.choice;
}

/** Clears the wall, takes the middle card or else this upgrade, and plays until the next round. */
export function take(run: UpgradeRun, id?: UpgradeId) {
  const { offers } = reachChoice(run);
  if (id) offers[1] = id;
  play(run, CALM_TICKS);
  run.step(press('fire'));
  play(run, TAKEN_TICKS);
  return run;
}

/** Puts these bricks in place of the round's, with no bonuses and no creatures. */
export function lay(run: UpgradeRun, layout: string) {
  run.state.grid = { ...layRound({ name: 'Test', layout }, run.state.level), placed: true };
  run.state.enemyTicks = 1_000_000;
  return run;
}

/** Sends the first ball from a place, straight up or down. */
export function send(run: UpgradeRun, x: number, y: number, way: -1 | 1) {
  Object.assign(run.state.balls[0]!, { x, y, direction: { x: 0, y: way }, hold: null });
}
