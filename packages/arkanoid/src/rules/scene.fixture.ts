import { createRun, IDLE, type Command, type StandardOptions } from '@lilypad-arcade/engine';
import { circleOverlapsBox } from '@lilypad-arcade/geometry';
import { cellBox, createGrid } from './grid.js';
import { rules, type Action, type CapsuleKind, type Cue, type EnemyKind } from './index.js';
import { startAt } from './motion.js';
import { WORLD } from './state.js';

const TOLERANCE = 1e-6;

export type Scene = ReturnType<typeof scene>;

/** A run with the given bricks in place of its round's. */
export function scene(layout: string, options: Partial<StandardOptions> = {}, seed = 1) {
  const run = createRun(rules, { seed, options });
  run.state.grid = createGrid({ name: 'Test', layout }, run.state.level);
  return run;
}

/** Sends the ball from a place, at an angle clockwise from straight up. */
export function shoot(run: Scene, x: number, y: number, degrees: number) {
  const radians = (degrees * Math.PI) / 180;
  const direction = { x: Math.sin(radians), y: -Math.cos(radians) };
  return Object.assign(run.state.balls[0]!, { x, y, direction, hold: null });
}

/** Puts a capsule on the paddle, and returns the cues of the tick that collects it. */
export function collect(run: Scene, kind: CapsuleKind) {
  const { x, y } = run.state.paddle;
  run.state.capsule = { ...startAt(x, y), width: 32, height: 16, kind };
  return run.step(IDLE);
}

/** Puts an enemy in the field. */
export function addEnemy(run: Scene, x: number, y: number, kind: EnemyKind = 'beetle') {
  const enemy = { ...startAt(x, y), radius: 13, kind, velocity: { x: 0, y: 0 }, ageTicks: 0 };
  run.state.enemies.push(enemy);
  return enemy;
}

/** Keeps the ball on the paddle for as long as a test needs. */
export function keepHeld(run: Scene) {
  run.state.balls[0]!.hold!.ticksLeft = 1_000_000;
  return run;
}

/** The command of a pointer at this place. */
export function pointAt(x: number): Command<Action> {
  return { ...IDLE, pointer: { x, y: 0 } };
}

/** Plays until a cue of this type, and returns every cue on the way. */
export function playUntil(run: Scene, type: Cue['type'], command: Command<Action> = IDLE) {
  const cues: Cue[] = [];
  for (let tick = 0; tick < 3000; tick++) {
    cues.push(...run.step(command));
    if (cues.some((cue) => cue.type === type)) return cues;
  }
  throw new Error(`No "${type}" cue came.`);
}

/** Plays some ticks with one command. */
export function play(run: Scene, ticks: number, command: Command<Action> = IDLE) {
  for (let tick = 0; tick < ticks; tick++) run.step(command);
}

/** What a ball is inside, found by testing everything. */
export function intrusion({ state: { balls, grid, paddle, boss, extras } }: Scene) {
  for (const { x, y, radius, direction } of balls) {
    const core = { x, y, radius: radius - TOLERANCE };
    if (x < core.radius || x > WORLD.width - core.radius || y < core.radius) return 'a wall';
    // A ball passes a paddle that has vanished, and comes up through it from a floor.
    const solid = !extras || (!extras.stats.vanishing && direction.y > 0);
    if (solid && circleOverlapsBox(core, paddle)) return 'the paddle';
    if (boss && circleOverlapsBox(core, boss)) return 'the boss';
    if (grid.cells.some((brick, cell) => brick && circleOverlapsBox(core, cellBox(grid, cell)))) {
      return 'a brick';
    }
  }
  return undefined;
}
