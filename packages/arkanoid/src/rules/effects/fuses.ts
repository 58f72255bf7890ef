import { breakBrick, entryOf } from '../bricks.js';
import { cellBox } from '../grid.js';
import type { EffectState, Play } from './effect.js';
import { neighboursOf } from './neighbours.js';

/** How long a fuse burns: 0.15 seconds. */
const FUSE_TICKS = 9;
/** This bounds the cost of a tick. Further explosions wait for the next. */
export const MAX_BLASTS_PER_TICK = 8;

/** Makes a cell explode shortly, unless it is about to anyway. */
export function lightFuse({ extras: { fuses } }: EffectState, cell: number): void {
  if (!fuses.some((fuse) => fuse.cell === cell)) fuses.push({ cell, ticksLeft: FUSE_TICKS });
}

/** Burns the fuses for a tick. Those that are spent break their neighbours, walls excepted. */
export function burnFuses({ state, context }: Play): void {
  const { grid, extras } = state;
  for (const fuse of extras.fuses) fuse.ticksLeft--;
  const spent = extras.fuses
    .filter(({ ticksLeft }) => ticksLeft <= 0)
    .slice(0, MAX_BLASTS_PER_TICK);
  extras.fuses = extras.fuses.filter((fuse) => !spent.includes(fuse));
  for (const { cell } of spent) {
    context.emit({ type: 'blast', ...cellBox(grid, cell) });
    // What a seed grows in this blast is not there to be hit by it.
    const victims = neighboursOf(grid, cell).filter((other) => {
      const brick = grid.cells[other];
      return brick && entryOf(brick, context).breakable;
    });
    for (const victim of victims) breakBrick(state, victim, context);
  }
}
