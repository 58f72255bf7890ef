import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { clamp } from '@lilypad-arcade/geometry';
import { BONUSES } from '../content/bonuses.js';
import type { Effect, EffectState, Stack } from './effect.js';
import { BASE_STATS, type Stats } from './stats.js';

const WIDTH_PER_GROWTH = 0.25;
/** The fireflies gain their whole pace again for this many bricks in a row that they burst unaided. */
const ZAPS_PER_PACE = 4;
/** They also gain it every `OVERTIME_TICKS_PER_PACE`, once a round has lasted this long. */
const OVERTIME_TICKS = 120 * TICKS_PER_SECOND;
const OVERTIME_TICKS_PER_PACE = 5 * TICKS_PER_SECOND;

/** However effects stack, the paddle fits the field, balls move, bonuses fall and the fireflies come. */
const LIMITS = entriesOf<[min: number, max: number]>({
  paddleWidth: [0.25, 3.5],
  ballSpeed: [0.5, 2],
  fallSpeed: [0.25, 4],
  fireflies: [0.25, 24],
  weak: [0, 0.8],
  points: [0, Infinity],
  drawsGood: [0, 4],
  drawsBad: [0, 4],
});

/** What every run with extras has: the paddle's growth, and fireflies that hurry when a round drags. */
const INNATE: Effect = {
  adjust(stats, { extras: { growth, zaps }, roundTicks }) {
    const overtime = Math.max(roundTicks - OVERTIME_TICKS, 0);
    stats.paddleWidth *= 1 + growth * WIDTH_PER_GROWTH;
    stats.fireflies *= 1 + zaps / ZAPS_PER_PACE + overtime / OVERTIME_TICKS_PER_PACE;
  },
  onCue({ state }, { type }) {
    if (type === 'zap') state.extras.zaps++;
  },
};

/** Every effect in force: those of the timed bonuses, and the `lasting` ones of a mode. */
export function effectsOf<Of extends EffectState>(
  state: Of,
  lasting: readonly Stack<Of>[],
): Stack<Of>[] {
  const effects = [INNATE, ...state.extras.active.map(({ kind }) => BONUSES[kind])];
  return [...effects.map((effect) => ({ effect, stacks: 1 })), ...lasting];
}

/** What these effects come to. */
export function statsOf<Of extends EffectState>(state: Of, effects: readonly Stack<Of>[]): Stats {
  const stats = { ...BASE_STATS };
  for (const { effect, stacks } of effects) {
    if (!effect.add) continue;
    for (const [name, amount] of entriesOf(effect.add)) stats[name] += amount * stacks;
  }
  for (const { effect, stacks } of effects) {
    if (!effect.times) continue;
    for (const [name, factor] of entriesOf(effect.times)) {
      for (let stack = 0; stack < stacks; stack++) stats[name] *= factor;
    }
  }
  for (const { effect, stacks } of effects) effect.adjust?.(stats, state, stacks);
  for (const [name, range] of LIMITS) stats[name] = clamp(stats[name], ...range);
  return stats;
}

function entriesOf<Value>(table: Partial<Record<keyof Stats, Value>>): [keyof Stats, Value][] {
  return Object.entries(table) as [keyof Stats, Value][];
}
