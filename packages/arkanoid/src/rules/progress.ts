import type { Random } from '@lilypad-arcade/engine';
import { circleOverlapsBox } from '@lilypad-arcade/geometry';
import { calmBoss } from './boss.js';
import type { BrickTable } from './content/bricks.js';
import type { Context } from './context.js';
import { screenRound } from './custom-screen.js';
import { createGates, ENEMY_INTERVAL_TICKS } from './enemies.js';
import { isAtExit } from './exit.js';
import { startAt } from './motion.js';
import { checkOptions, screenOf, type Options } from './options.js';
import { createPaddle, setMode } from './paddle.js';
import { addPoints } from './score.js';
import { createRound, takeNextLevel } from './sequence.js';
import { serveBall } from './serve.js';
import { serveSpeed } from './speed.js';
import { WORLD, type Ball, type State } from './state.js';

/** How long each kind of rest lasts. */
export const INTERLUDE_TICKS = { miss: 60, clear: 100, escape: 100, victory: 480 };

const ESCAPE_POINTS = 10_000;
const VICTORY_POINTS = 50_000;

/** The state at the start of a run. */
export function createState(options: Options, random: Random, bricks?: BrickTable): State {
  const { level, rounds } = options;
  const screen = screenOf(options);
  checkOptions(options, screen, bricks);
  const customScreen = screen !== undefined;
  const paddle = createPaddle(screen?.paddleX);
  const ball = serveBall(paddle, random);
  return {
    outcome: 'playing',
    score: screen?.score ?? options.startScore,
    level,
    rounds: rounds?.length ?? null,
    customScreen,
    lives: options.startLives,
    interlude: null,
    roundTicks: 0,
    speed: serveSpeed({ level, customScreen }),
    exit: 0,
    paddle,
    ...(screen ? createRound(1, [screenRound(screen)]) : createRound(level, rounds, bricks)),
    ...emptyField(),
    balls: [screen ? { ...ball, ...startAt(screen.ballX, screen.ballY), hold: null } : ball],
  };
}

/** Ends the round once it is cleared or left, or the life once the paddle or every ball is lost. */
export function judgePlay(state: State, context: Context): void {
  const { boss, paddle } = state;
  const { x, y } = paddle;
  if (boss && boss.damage >= boss.strength) {
    context.emit({ type: 'victory', points: VICTORY_POINTS, x: boss.x, y: boss.y });
    addPoints(state, VICTORY_POINTS, context);
    beginInterlude(state, 'victory');
  } else if (isAtExit(state)) {
    context.emit({ type: 'escape', points: ESCAPE_POINTS, x, y });
    addPoints(state, ESCAPE_POINTS, context);
    beginInterlude(state, 'escape');
  } else if (!boss && state.grid.remaining === 0) {
    context.emit({ type: 'clear' });
    beginInterlude(state, 'clear');
  } else if (boss?.spits.some((spit) => circleOverlapsBox(spit, paddle))) {
    context.emit({ type: 'struck', x, y });
    loseLife(state, x, context);
  } else {
    const fallen = state.balls.find(hasFallen);
    if (!fallen) return;
    state.balls = state.balls.filter((ball) => !hasFallen(ball));
    if (state.balls.length === 0) loseLife(state, fallen.x, context);
  }
}

/** Follows an interlude with the next life, the next round or the win. */
export function endInterlude(state: State, { options, bricks, random, emit }: Context): void {
  if (state.interlude?.after !== 'miss') {
    const level = takeNextLevel(state);
    if (!level) {
      state.outcome = 'won';
      return;
    }
    Object.assign(state, { level, roundTicks: 0 }, createRound(level, options.rounds, bricks));
    emit({ type: 'round' });
  }
  beginLife(state, random);
}

/** Ends the rest, with a ball on the paddle. */
export function beginLife(state: State, random: Random): void {
  state.interlude = null;
  state.exit = 0;
  state.speed = serveSpeed(state);
  state.balls = [serveBall(state.paddle, random)];
}

function loseLife(state: State, x: number, { emit }: Context): void {
  beginInterlude(state, 'miss');
  emit({ type: 'miss', x, y: WORLD.height });
  if (--state.lives === 0) state.outcome = 'lost';
}

function beginInterlude(state: State, after: keyof typeof INTERLUDE_TICKS): void {
  Object.assign(state, emptyField());
  state.interlude = { after, ticksLeft: INTERLUDE_TICKS[after] };
  setMode(state.paddle, 'plain');
  state.paddle.wear = 0;
  if (!state.boss) return;
  state.boss.spits = [];
  calmBoss(state.boss);
}

/** What does not outlast a life or a round. */
type Field = Pick<
  State,
  'balls' | 'streak' | 'capsule' | 'lasers' | 'enemies' | 'gates' | 'enemyTicks' | 'swarm'
>;

function emptyField(): Field {
  return {
    balls: [],
    streak: 0,
    capsule: null,
    lasers: [],
    enemies: [],
    gates: createGates(),
    enemyTicks: ENEMY_INTERVAL_TICKS,
    swarm: { waitTicks: 0, reach: 0 },
  };
}

function hasFallen({ y, radius }: Ball): boolean {
  return y - radius > WORLD.height;
}
