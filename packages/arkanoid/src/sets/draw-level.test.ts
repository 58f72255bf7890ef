import { expect, test, vi } from 'vitest';
import { stampsBy } from '../draw/stamps.fixture.js';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { WORLD } from '../rules/state.js';
import { drawLevel } from './draw-level.js';

vi.stubGlobal('Path2D', class {});

const stampsOf = (layout: string, bonuses?: string) =>
  stampsBy({ draw: (_, frame) => drawLevel(frame, layout, bonuses) }, undefined);

test.each([1, 13, 26])('with %i columns, a bonus leaves the left of any brick bare', (columns) => {
  const width = WORLD.width / columns;
  for (const kind of Object.keys(ALL_BRICKS)) {
    const [, [sprite, x, , pose]] = stampsOf(kind.padEnd(columns, '.'), 'D'.padEnd(columns, '.'));
    const reach = (sprite.width * pose!.scaleX!) / 2;
    expect(x - reach).toBeGreaterThan(width / 3);
    expect(x).toBeLessThan(width);
  }
});

test('a bonus with no brick, as on a brush, has the whole cell', () => {
  expect(stampsOf('.', 'D')).toMatchObject([
    [expect.anything(), WORLD.width / 2, expect.anything(), { scaleX: 1 }],
  ]);
});
