import {
  createRun,
  IDLE,
  TICKS_PER_SECOND,
  type Bot,
  type Rules,
  type Run,
} from '@lilypad-arcade/engine';

/** A demo opens in mid-play, which also makes a better still. */
const HEAD_START_TICKS = 2 * TICKS_PER_SECOND;

/**
 * A run that is a little way in. With no bot, nobody steers, so it stops well short of any mishap
 * that would spoil its picture.
 */
export function openingRun(rules: Rules, setup: { seed: number; options: object }, bot?: Bot): Run {
  const run = createRun(rules, setup);
  const ticks = bot ? HEAD_START_TICKS : Math.floor(safeTicks(createRun(rules, setup)) / 2);
  while (run.tick < ticks) run.step(bot?.(run.state) ?? IDLE);
  return run;
}

function safeTicks(run: Run): number {
  const { lives } = run.status;
  const isSafe = (): boolean => run.status.outcome === 'playing' && run.status.lives >= lives;
  while (run.tick < 2 * HEAD_START_TICKS && isSafe()) run.step(IDLE);
  return run.tick;
}
