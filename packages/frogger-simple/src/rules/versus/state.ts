import type { Seat } from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';
import type { Action, Cell, HazardKind, Lane } from '../state.js';

/** One player's frog. Column 0 is the middle of the course, and row 0 its start. */
export interface Racer extends Cell {
  facing: Action;
  /** The furthest island that it has reached, to which a hit sends it back. The start is island 0. */
  island: number;
  /** How long it still ignores presses, after it was sent back or carried forward. */
  restTicks: number;
  /** How often it has been hit in this crossing. */
  hits: number;
  /** The crossings that it has won. */
  crossings: number;
}

/** How a crossing was won. */
export interface RaceResult {
  winner: Seat;
  /** By reaching the finish first, by being ahead as time ran out or, when level, by a tie-break. */
  by: 'finish' | 'lead' | 'hits' | 'toss';
}

/** All that there is to a match. Only drawing depends on its size. */
export interface MatchState extends Size {
  mode: 'versus';
  /** Which crossing this is, counted from 1. */
  round: number;
  /** Each crossing is a count, a race and a moment to see its result. */
  phase: 'count' | 'race' | 'result' | 'over';
  /** How long the phase can still last. */
  ticksLeft: number;
  /** The lanes between each island and the next, lowest first. */
  stretches: Lane[][];
  players: [Racer, Racer];
  /** The row at the bottom of the screen, which is a fraction while the course scrolls. */
  scroll: number;
  /** How this crossing was won, or `null` until it is. */
  result: RaceResult | null;
}

/** What just happened in a match. A cell is where the frog was as it happened. */
export type MatchCue =
  | ({ type: 'jump'; player: Seat; progress: number } & Cell)
  | ({ type: 'hit'; player: Seat; kind: HazardKind } & Cell)
  | ({ type: 'refused' | 'island' | 'carried' | 'crossed'; player: Seat } & Cell)
  | { type: 'count' | 'go' };
