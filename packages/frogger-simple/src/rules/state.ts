import type { StandardOptions } from '@lilypad-arcade/engine';
import type { Point, Size } from '@lilypad-arcade/geometry';

/** A jump in one of four directions. */
export type Action = 'up' | 'down' | 'left' | 'right';

/** What a line of hazards is made of. */
export type HazardKind = 'car' | 'ball' | 'dart';

/** How a run starts. `width` and `height` are the world's size in CSS pixels. */
export interface Options extends StandardOptions, Size {
  /** `versus` is a race of two frogs, whose state is a `MatchState`. */
  mode?: 'standard' | 'versus';
}

/**
 * A place that the frog can jump to, counted in bands. Hits are judged in these units alone, so no
 * resize can cause one.
 */
export interface Cell {
  /** 0 is where the crossing began; the right is positive. */
  column: number;
  /** 0 is the bottom band. */
  row: number;
}

/** The frog. `x`, `y` and `diameter` are in pixels, and follow from its cell. */
export interface Frog extends Cell, Point {
  diameter: number;
  facing: Action;
}

/** An endless line of evenly spaced hazards. */
export interface Lane {
  kind: HazardKind;
  /** From the centre of one hazard to the next, in bands. */
  spacing: number;
  /** In bands per second; the right is positive. */
  speed: number;
  /** How far right of column 0 one of the hazards is, in bands. */
  offset: number;
}

/** All that there is to a run. */
export interface State extends Size {
  level: number;
  score: number;
  lives: number;
  bandHeight: number;
  /** Where column 0 is, in pixels. */
  originX: number;
  frog: Frog;
  /** The hazard lines, lowest first: `lanes[0]` is on row 1. */
  lanes: Lane[];
  /** The highest row that has scored on this level. */
  furthestRow: number;
  /** What ended the run, or `null` while it goes on. */
  endedBy: HazardKind | null;
}

/** What turns cells into pixels. Row 0 stands on `height`. */
export type Layout = Pick<State, 'width' | 'height' | 'bandHeight' | 'originX'>;

/** What just happened. `x` and `y` are where the frog was as it happened, in pixels. */
export type Cue =
  | { type: 'jump'; x: number; y: number; progress: number }
  | { type: 'refused' }
  | { type: 'crossed'; x: number; y: number; bonus: number }
  | { type: 'hit'; x: number; y: number; kind: HazardKind };
