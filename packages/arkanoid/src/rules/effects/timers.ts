import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type { ActiveBonus, BonusKind } from '../state.js';
import type { EffectState, Play } from './effect.js';

/** Puts a timed bonus in force, or keeps it so for longer. */
export function addTime({ extras }: EffectState, kind: BonusKind, seconds: number): void {
  let bonus = extras.active.find((other) => other.kind === kind);
  if (!bonus) extras.active.push((bonus = { kind, ticksLeft: 0, fullTicks: 0 }));
  bonus.ticksLeft += Math.round(seconds * TICKS_PER_SECOND);
  bonus.fullTicks = bonus.ticksLeft;
}

/** Ends the timed bonuses that `isOver` picks. */
export function endBonuses(
  { state: { extras }, context }: Play,
  isOver: (bonus: ActiveBonus) => boolean,
): void {
  const over = extras.active.filter(isOver);
  extras.active = extras.active.filter((bonus) => !over.includes(bonus));
  for (const { kind } of over) context.emit({ type: 'expire', kind });
}

/** Takes a tick off every timed bonus. */
export function countDown(play: Play): void {
  for (const bonus of play.state.extras.active) bonus.ticksLeft--;
  endBonuses(play, ({ ticksLeft }) => ticksLeft <= 0);
}
