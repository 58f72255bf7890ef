import type { Random, StandardOptions } from '@lilypad-arcade/engine';
import { createGrid } from './grid.js';
import { createPaddle } from './paddle.js';
import { ROUNDS } from './rounds.js';
import { serveBall } from './serve.js';
import { serveSpeed } from './speed.js';
import { WORLD, type Ball, type Context, type Grid, type State } from './state.js';

/** How long the rest after a miss or a cleared round lasts. */
export const INTERLUDE_TICKS = { miss: 60, clear: 100 };

/** The state at the start of a run. */
export function createState(options: StandardOptions, random: Random): State {
  const { level, startScore, startLives } = options;
  const paddle = createPaddle();
  return {
    outcome: 'playing',
    score: startScore,
    level,
    lives: startLives,
    interlude: null,
    roundTicks: 0,
    speed: serveSpeed(level),
    streak: 0,
    grid: gridOfRound(level),
    paddle,
    balls: [serveBall(paddle, random)],
  };
}

/** Ends the round once no brick is left to break, or the life once no ball is left in play. */
export function judgePlay(state: State, { emit }: Context): void {
  if (state.grid.remaining === 0) {
    state.balls = [];
    state.interlude = { after: 'clear', ticksLeft: INTERLUDE_TICKS.clear };
    emit({ type: 'clear' });
    return;
  }
  const fallen = state.balls.find(hasFallen);
  if (!fallen) return;
  state.balls = state.balls.filter((ball) => !hasFallen(ball));
  if (state.balls.length > 0) return;
  state.lives--;
  state.interlude = { after: 'miss', ticksLeft: INTERLUDE_TICKS.miss };
  emit({ type: 'miss', x: fallen.x, y: WORLD.height });
  if (state.lives === 0) state.outcome = 'lost';
}

/** Follows an interlude with the next life, the next round or the win. */
export function endInterlude(state: State, { random, emit }: Context): void {
  state.interlude = null;
  if (state.grid.remaining === 0) {
    if (state.level === ROUNDS.length) {
      state.outcome = 'won';
      return;
    }
    state.grid = gridOfRound(++state.level);
    state.roundTicks = 0;
    emit({ type: 'round' });
  }
  state.speed = serveSpeed(state.level);
  state.streak = 0;
  state.balls = [serveBall(state.paddle, random)];
}

function hasFallen({ y, radius }: Ball): boolean {
  return y - radius > WORLD.height;
}

function gridOfRound(level: number): Grid {
  const round = ROUNDS[level - 1];
  if (!round) throw new RangeError(`There is no round ${level}.`);
  return createGrid(round, level);
}
