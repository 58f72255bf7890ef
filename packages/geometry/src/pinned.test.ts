import { expect, test } from 'vitest';
import { hashOf, PINNED_HASH, pinnedCalls } from '../../../testing/pinned-maths.fixture.js';
import * as geometry from './index.js';

test('the results that recorded runs rely on keep every bit', () => {
  const results = pinnedCalls().map(([name, ...given]) => Reflect.get(geometry, name)(...given));
  expect(hashOf(results)).toBe(PINNED_HASH);
});
