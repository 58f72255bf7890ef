import type { StepContext } from '@lilypad-arcade/engine';
import type { BrickTable } from './content/bricks.js';
import type { Round } from './rounds.js';
import type { Ball, Brick, Cue } from './state.js';
import type { Course } from './travel.js';

/** A brick, and the cell that it is in or has just left. */
export interface BrickAt {
  brick: Brick;
  cell: number;
}

/** What a tick may use besides the state and the command. The campaign has none of what is optional. */
export interface Context extends StepContext<Cue, { rounds: readonly Round[] | null }> {
  /** Takes the place of the campaign's table. */
  bricks?: BrickTable;
  /** Changes what a ball meets on its way, and what happens then. */
  divert?(ball: Ball, course: Course): Course;
  onBreak?(at: BrickAt): void;
}
