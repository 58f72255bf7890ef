import {
  createRun,
  IDLE,
  restoreRun,
  type Bot,
  type Rules,
  type Seat,
} from '@lilypad-arcade/engine';
import { rules, type Action, type MatchCue, type MatchState, type Options } from '../index.js';

const matchRules = rules as unknown as Rules<MatchState, Action, MatchCue, Options>;

export const startMatch = (seed = 1, options: Partial<Options> = {}) =>
  createRun(matchRules, { seed, options: { ...options, mode: 'versus' } });

export type Match = ReturnType<typeof startMatch>;

/** A copy of a match, `arrange`d. */
export function rearranged(run: Match, arrange?: (state: MatchState) => void) {
  const snapshot = run.snapshot();
  arrange?.(snapshot.state);
  return restoreRun(matchRules, snapshot);
}

/** A match at the end of its first count, with every hazard as far from the home columns as can be. */
export function startRace(arrange?: (state: MatchState) => void, seed = 1) {
  const run = startMatch(seed);
  waitOutPhase(run);
  return rearranged(run, (state) => {
    for (const lane of state.stretches.flat()) lane.offset = 0;
    arrange?.(state);
  });
}

export function place(state: MatchState, player: Seat, column: number, row: number) {
  Object.assign(state.players[player], { column, row, island: Math.floor(row / 4) });
}

export const press = (run: Match, first: Action[], second: Action[] = []) =>
  run.step([first, second].map((pressed) => ({ held: [], pressed })));

export function waitOutPhase(run: Match) {
  const { phase } = run.state;
  while (run.state.phase === phase) run.step(IDLE);
}

/** Plays to the end, or for five minutes. */
export function playOut(run: Match, players: Bot<MatchState, Action>[]) {
  while (run.status.outcome === 'playing' && run.tick < 18_000) {
    run.step(players.map((player) => player(run.state)));
  }
  return { ...run.status, seconds: run.tick / 60 };
}
