import { createRun, integerOption, standardOptions } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { createReel } from './reel.js';

/** It sparks in the middle of its world, if that is wide enough. */
const rules = {
  id: 'spark',
  version: 1,
  actions: ['spark'],
  options: { ...standardOptions({ levels: 1, lives: 1 }), width: integerOption(1, 9999, 1000) },
  create: ({ width }) => ({ width }),
  resize: (state, { width }) => void (state.width = width),
  step: ({ width }, { pressed }, { emit }) =>
    pressed.length > 0 && width > 100 && emit({ type: 'spark', x: width / 2 }),
  status: () => ({ score: 0, level: 1, lives: 1, outcome: 'playing' }),
};

test.each([
  ["on the viewer's screen", 400, 200],
  ['as recorded, where a resized run would go another way', 50, 500],
])('a cue has its place %s', (_, width, x) => {
  const run = createRun(rules);
  run.step({ held: [], pressed: ['spark'] });
  const reel = createReel(run.record()!, { rules, playArea: () => ({ width, height: 1 }) });
  expect(reel.step()).toMatchObject({ cues: [{ x }], run: { state: { width: 2 * x } } });
  expect(reel.playback.run.snapshot()).toEqual(run.snapshot());
});
