import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import type { State } from '../rules/state.js';
import type { Backdrop } from './backdrops.js';
import { drawBoss } from './boss.js';
import { BURST_TICK, drawEnding } from './ending.js';
import { WEATHER } from './scenes.js';

/** Draws the last round's scenery, with the boss or the ending. */
export function drawFinale({ boss, interlude }: State, backdrop: Backdrop, frame: Frame): void {
  if (!boss) return;
  const beaten = boss.damage >= boss.strength;
  const tick = INTERLUDE_TICKS.victory - (interlude ? interlude.ticksLeft - frame.alpha : 0);
  const weather = beaten && tick >= BURST_TICK ? 'morning' : 'storm';
  backdrop.draw(WEATHER[weather], weather, frame);
  if (beaten) drawEnding(boss, tick, frame);
  else drawBoss(boss, frame);
}
