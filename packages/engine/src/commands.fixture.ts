import fc from 'fast-check';
import type { Action } from './tally.fixture.js';

const actions = fc.array(fc.constantFrom<Action>('left', 'right'), { maxLength: 3 });
const number = fc.oneof(
  fc.integer({ min: -1e9, max: 1e9 }),
  fc.double({ min: -200, max: 200, noNaN: true }),
);
const point = fc.record({ x: number, y: number });

/** Any command that the tally game takes. */
export const command = fc.record(
  {
    held: actions,
    pressed: actions,
    pointer: point,
    stick: point,
    size: fc.record({ width: number, height: number }),
  },
  { requiredKeys: ['held', 'pressed'] },
);
