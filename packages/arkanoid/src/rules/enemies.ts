import { circleOverlapsBox, clamp, type Point } from '@lilypad-arcade/geometry';
import type { Context } from './context.js';
import { moveBy, startAt, wave } from './motion.js';
import { addPoints } from './score.js';
import { WORLD, type Enemy, type EnemyKind, type Gate, type State } from './state.js';

/** The wait for the next enemy, whenever there is room for one. */
export const ENEMY_INTERVAL_TICKS = 330;

const MAX_ENEMIES = 3;
const ENEMY_POINTS = 100;
const RADIUS = 13;
/** A gate starts to open this long before an enemy comes in, and takes as long to shut. */
const GATE_TICKS = 32;
const KINDS: readonly EnemyKind[] = ['dragonfly', 'moth', 'beetle', 'wisp'];

/** The velocity of each kind at each age. */
const DRIFTS: Record<EnemyKind, (ageTicks: number) => Point> = {
  dragonfly: (age) => ({ x: age % 80 < 40 ? 3.5 * wave(age + 20, 160) : 0, y: 0.55 }),
  moth: (age) => ({ x: 1.3 * wave(age, 230), y: 0.55 + 1.5 * wave(age, 36) }),
  beetle: (age) => ({ x: 0.4 * wave(age, 100), y: 0.7 }),
  wisp: (age) => ({ x: 1.6 * wave(age, 180), y: 0.45 + 1.4 * wave(age + 45, 180) }),
};

/** The two gates, shut. */
export function createGates(): Gate[] {
  return [0.25, 0.75].map((share) => ({ x: WORLD.width * share, open: 0 }));
}

/** Works the gates, and drifts the enemies down until they meet the paddle or leave. */
export function moveEnemies(state: State, context: Context): void {
  workGates(state, context);
  for (const enemy of state.enemies) {
    enemy.velocity = DRIFTS[enemy.kind](enemy.ageTicks++);
    moveBy(enemy, enemy.velocity.x, enemy.velocity.y);
    enemy.x = clamp(enemy.x, RADIUS, WORLD.width - RADIUS);
    if (circleOverlapsBox(enemy, state.paddle)) popEnemy(state, enemy, context);
    else if (enemy.y - RADIUS > WORLD.height) removeEnemy(state, enemy);
  }
}

/** Bursts an enemy, for points. */
export function popEnemy(state: State, enemy: Enemy, context: Context): void {
  const { x, y, kind } = enemy;
  removeEnemy(state, enemy);
  context.emit({ type: 'pop', kind, points: ENEMY_POINTS, x, y });
  addPoints(state, ENEMY_POINTS, context);
}

function removeEnemy(state: State, enemy: Enemy): void {
  state.enemies = state.enemies.filter((other) => other !== enemy);
}

function workGates(state: State, { random, emit }: Context): void {
  const { gates, enemies } = state;
  if (state.boss) return;
  if (enemies.length < MAX_ENEMIES) state.enemyTicks--;
  if (state.enemyTicks === GATE_TICKS) random.pick(gates).open = 1 / GATE_TICKS;
  for (const gate of gates) {
    if (gate.open === 0) continue;
    gate.open = clamp(gate.open + (state.enemyTicks > GATE_TICKS ? -1 : 1) / GATE_TICKS, 0, 1);
    if (state.enemyTicks > 0) continue;
    // Each of the first four rounds brings one more kind.
    const kind = random.pick(KINDS.slice(0, state.customScreen ? 1 : state.level));
    const velocity = { x: 0, y: 1 };
    enemies.push({ ...startAt(gate.x, -RADIUS), radius: RADIUS, kind, velocity, ageTicks: 0 });
    state.enemyTicks = ENEMY_INTERVAL_TICKS;
    emit({ type: 'gate', x: gate.x, y: 0 });
  }
}
