import { GRID_TOP, ROW_HEIGHT } from './grid.js';
import type { Round } from './rounds.js';

/** The values that make a custom screen. Positions are centres, from the game region's top left. */
export interface ScreenValues {
  rows: number;
  columns: number;
  score: number;
  highScore: number;
  /** Only a label. */
  level: number;
  ballX: number;
  ballY: number;
  paddleX: number;
}

/** How long the ball of a custom screen stands before it leaves. */
export const BEAT_TICKS = 45;

/** What a custom screen has where no value is given. */
export const SCREEN_DEFAULTS: Readonly<ScreenValues> = {
  rows: 5,
  columns: 10,
  score: 0,
  highScore: 0,
  level: 1,
  ballX: 260,
  ballY: 450,
  paddleX: 260,
};

/**
 * The least and greatest of each value, under so many rows. They keep ball and paddle wholly inside
 * the world, and the ball between the bricks and the paddle.
 */
export function screenRanges(rows = 1): Record<keyof ScreenValues, [min: number, max: number]> {
  return {
    rows: [1, 10],
    columns: [1, 10],
    score: [0, 999_999],
    highScore: [0, 999_999],
    level: [1, 99],
    ballX: [7, 513],
    ballY: [GRID_TOP + rows * ROW_HEIGHT + 7, 577],
    paddleX: [42, 478],
  };
}

/** A full wall of bricks, with a colour to each row. */
export function screenRound({ rows, columns }: ScreenValues): Round {
  const lines = Array.from('ROYGCBPWRO'.slice(0, rows), (kind) => kind.repeat(columns));
  return { name: 'your screen', layout: lines.join('\n') };
}
