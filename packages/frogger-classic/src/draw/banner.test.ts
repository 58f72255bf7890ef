import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { rules, type State } from '../rules/index.js';
import { press } from '../rules/scene.fixture.js';
import { rowY, WORLD } from '../rules/world.js';
import { Banner } from './banner.js';

/** The top and bottom of all that the banner draws; a veil has no line. */
function coverOf(state: State) {
  const cover: { line?: unknown; top: number; bottom: number }[] = [];
  const frame: Pick<Frame, 'stamp'> & { context: object } = {
    context: {
      fillRect: (_x: number, top: number, _width: number, height: number) =>
        cover.push({ top, bottom: top + height }),
    },
    stamp: ({ revision, height }, _x, y) =>
      cover.push({ line: revision, top: y - height / 2, bottom: y + height / 2 }),
  };
  new Banner().draw(state, frame as Frame);
  return cover;
}

test('while the frog can move, nothing covers a lane or a home, and the news shows for seconds', () => {
  const run = createRun(rules, { seed: 1, options: { level: 2 } });
  const bot = createBot();
  const ticksShown: Record<string, number> = {};
  while (run.state.level === 2 || run.tick < run.state.levelStartTick + 300) {
    run.step(run.tick === 0 ? press('down') : bot(run.state));
    const when = run.state.interlude ? 'break' : 'play';
    for (const { line, top, bottom } of coverOf(run.state)) {
      const key = `${when}: ${String(line)}`;
      ticksShown[key] = (ticksShown[key] ?? 0) + 1;
      if (when === 'break') continue;
      expect(top).toBeGreaterThanOrEqual(rowY(-0.5));
      expect(bottom).toBeLessThanOrEqual(WORLD.height);
    }
  }
  expect(ticksShown).toMatchObject({
    'break: Hopped off the edge': 66,
    'break: All five home!': 66,
    'break: Level 3: Snakes on the path and the logs': 84,
    'play: Level 3: Snakes on the path and the logs': 180,
  });
});
