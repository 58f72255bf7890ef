import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { circleOverlapsBox } from '@lilypad-arcade/geometry';
import { breakBrick, entryOf, FEW_BRICKS, FIRST_REACH } from './bricks.js';
import type { Context } from './context.js';
import { cellBox } from './grid.js';
import type { State } from './state.js';

/** How long no brick must break before the fireflies come: with few bricks left, and with many. */
const SHORT_WAIT_TICKS = 2 * TICKS_PER_SECOND;
const LONG_WAIT_TICKS = 3 * TICKS_PER_SECOND;
/** How far from the centre of a ball the fireflies can burst a brick. */
export const GREATEST_REACH = 260;
const REACH_PER_TICK = 2;
/** A level set may seal bricks out of that reach. After this long with no break, the ring outgrows it. */
const STALL_TICKS = 60 * TICKS_PER_SECOND;
const WHOLE_FIELD = 700;

/** Gathers the fireflies when play is slow, widens their ring, and bursts a brick inside it. */
export function moveSwarm(state: State, context: Context): void {
  const { swarm, grid, balls } = state;
  if (grid.remaining === 0 || balls[0]?.hold) return;
  const waitTicks = grid.remaining > FEW_BRICKS ? LONG_WAIT_TICKS : SHORT_WAIT_TICKS;
  const pace = state.extras?.stats.fireflies ?? 1;
  swarm.waitTicks += pace;
  if (swarm.waitTicks < waitTicks && swarm.reach === 0) return;
  if (swarm.reach === 0) context.emit({ type: 'swarm' });
  const stalled = state.rounds && swarm.waitTicks > STALL_TICKS;
  const limit = stalled ? WHOLE_FIELD : Math.min(GREATEST_REACH * pace, WHOLE_FIELD);
  swarm.reach = Math.min((swarm.reach || FIRST_REACH) + REACH_PER_TICK * pace, limit);

  for (const ball of balls) {
    const from = { x: ball.x, y: ball.y };
    const ring = { x: ball.x, y: ball.y, radius: swarm.reach };
    const cell = grid.cells.findIndex(
      (brick, index) =>
        brick && entryOf(brick, context).breakable && circleOverlapsBox(ring, cellBox(grid, index)),
    );
    if (cell < 0) continue;
    const { x, y } = cellBox(grid, cell);
    context.emit({ type: 'zap', from, x, y });
    breakBrick(state, cell, context);
    // A stall lasts until the player breaks a brick.
    if (stalled) state.swarm.waitTicks = swarm.waitTicks;
    ball.idleTicks = 0;
    return;
  }
}
