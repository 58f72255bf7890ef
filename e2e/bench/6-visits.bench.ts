import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Page } from '@playwright/test';
import { test } from '../support/test.js';
import { GAMES, report } from './measuring.js';

/** What is alive after collection. Compiled code is apart, as it grows with use and not by a leak. */
async function censusOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const census = { nodes, listeners: jsEventListeners, objects: 0, codeBytes: 0 };

  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const heap = JSON.parse(text);
  const { node_fields: fields, node_types: types } = heap.snapshot.meta;
  for (let start = 0; start < heap.nodes.length; start += fields.length) {
    const type = types[0][heap.nodes[start + fields.indexOf('type')]];
    if (type === 'object' || type === 'closure') census.objects++;
    if (type === 'code') census.codeBytes += heap.nodes[start + fields.indexOf('self_size')];
  }
  return census;
}

for (const game of GAMES) {
  test(`Memory in 50 visits, ${game.rules.id}`, async ({ page }) => {
    await page.goto('');
    // Driven from inside the page, since a test's own handles would keep elements alive.
    const visit = async (times: number) => {
      await page.evaluate(
        async ([id, count]) => {
          const until = async (done: () => unknown) => {
            while (!done()) await new Promise(requestAnimationFrame);
          };
          for (let left = count; left > 0; left--) {
            const cabinet = () => document.querySelector<ArcadeCabinet>(`arcade-${id}`);
            location.replace(`#/play/${id}`);
            await until(() => cabinet()?.shadowRoot?.textContent?.includes('Settings'));
            cabinet()!.start();
            await until(() => cabinet()!.run!.tick > 5);
            location.replace('#/');
            await until(() => document.querySelectorAll('canvas.on').length === 3);
          }
          location.replace('#/nowhere');
          await new Promise((resolve) => setTimeout(resolve, 1000));
        },
        [game.rules.id, times] as const,
      );
      return censusOf(page);
    };
    // The first visits load and compile code, which stays.
    const before = await visit(50);
    const after = await visit(50);
    const change = (key: keyof typeof before, unit = 1) =>
      ((after[key] - before[key]) / unit).toLocaleString('en', {
        signDisplay: 'always',
        maximumFractionDigits: 0,
      });
    report(
      `${change('objects')} objects, ${change('nodes')} nodes, ${change('listeners')} listeners, ${change('codeBytes', 1000)} kB of compiled code`,
    );
  });
}
