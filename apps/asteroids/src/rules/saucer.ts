import type { StepContext } from '@lilypad-arcade/engine';
import { angleOf, fromAngle, sin, wrap, wrappedOffset } from '@lilypad-arcade/geometry';
import { WORLD, type Cue, type State } from './state.js';

/** When saucers come in a wave. There are only a few, so that waiting for them does not pay. */
const VISIT_TICKS = [720, 1680, 2640];

/** Brings the saucer, which weaves round the field and shoots at the ship until it is hit. */
export function flySaucer(state: State, { random, emit }: StepContext<Cue>): void {
  const { ship, saucer, level } = state;
  if (!saucer) {
    if (!ship || !VISIT_TICKS.includes(state.waveTicks)) return;
    const y = wrap(ship.y + WORLD.height / 2, 0, WORLD.height);
    const velocity = { x: random.pick([-1.5, 1.5]), y: 0 };
    state.saucer = { x: 0, y, radius: 22, velocity, ageTicks: 0 };
    emit({ type: 'saucer-came' });
    return;
  }

  saucer.velocity.y = sin(++saucer.ageTicks / 45) * 1.4;
  if (!ship || saucer.ageTicks % Math.max(55, 130 - level * 10) !== 0) return;
  const error = random.between(-0.8, 0.8) / level;
  const velocity = fromAngle(angleOf(wrappedOffset(saucer, ship, WORLD)) + error, 3.4);
  state.bolts.push({ x: saucer.x, y: saucer.y, radius: 5, velocity, ticksLeft: 120 });
  emit({ type: 'saucer-fired' });
}
