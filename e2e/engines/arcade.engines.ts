import { createHash } from 'node:crypto';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { expect } from '@playwright/test';
import { hashOf, PINNED_HASH, pinnedCalls, type Call } from '../../testing/pinned-maths.fixture.js';
import { read } from '../support/packages.js';
import { serveSharedScores } from '../support/shared.js';
import type { Driver, Key } from './driver.js';
import { test } from './test.js';

/** Each game, with a key that scores. */
const GAMES = { 'frogger-simple': 'ArrowUp', 'frogger-classic': 'ArrowUp', arkanoid: ' ' };

declare const game: ArcadeCabinet;

/** Runs in the page. The first key then lands on the first tick, however slow the machine is. */
const startWithNextKey = () =>
  addEventListener('keydown', () => game.start(), { capture: true, once: true });

/** Runs in the page. A blank canvas has one colour. */
function countColours() {
  const copy = new OffscreenCanvas(64, 64).getContext('2d')!;
  copy.drawImage(game.shadowRoot!.querySelector<HTMLCanvasElement>('[part=canvas]')!, 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
}

/** The best run on the scores page. */
const topRow = (driver: Driver) =>
  driver.evaluate(() => {
    const [, name, score] = Array.from(document.querySelectorAll('td'), (cell) => cell.textContent);
    return { name, score };
  });

async function press(driver: Driver, ...keys: Key[]) {
  for (const key of keys) {
    await driver.keyDown(key);
    await driver.keyUp(key);
  }
}

/** Waits for the game and for what it loads late, and names it `game` in the page. */
async function whenLoaded(driver: Driver, id: string, lateText = 'Settings') {
  const isLoaded = (tag: string, text: string) => {
    const game = document.querySelector(tag);
    Object.assign(window, { game });
    return game?.shadowRoot?.textContent.includes(text);
  };
  await expect.poll(() => driver.evaluate(isLoaded, `arcade-${id}`, lateText)).toBe(true);
}

for (const [id, scoringKey] of Object.entries(GAMES)) {
  test(`${id} takes keys, pauses, goes fullscreen, and continues after a reload`, async ({
    driver,
    open,
  }) => {
    const phase = () => driver.evaluate(() => game.phase);
    const snapshot = () => driver.evaluate(() => JSON.stringify(game.run!.snapshot()));
    const position = () =>
      driver.evaluate(() => {
        const { frog, paddle } = game.run!.state as Record<string, { x: number }>;
        return (frog ?? paddle).x;
      });
    const isFullscreen = () => driver.evaluate(() => document.fullscreenElement === game);

    await open(`play/${id}?seed=1`);
    await whenLoaded(driver, id);
    await press(driver, ' ');
    await expect.poll(() => driver.evaluate(() => game.run!.tick)).toBeGreaterThan(0);
    expect(await driver.evaluate(countColours)).toBeGreaterThan(20);
    const start = await position();
    await driver.keyDown('ArrowLeft');
    await expect.poll(position).toBeLessThan(start);
    await driver.keyUp('ArrowLeft');

    await press(driver, 'p');
    expect(await phase()).toBe('paused');
    await press(driver, 'f');
    await expect.poll(isFullscreen).toBe(true);
    await press(driver, 'p');
    expect(await phase()).toBe('playing');
    await press(driver, 'f');
    await expect.poll(phase).toBe('paused');
    expect(await isFullscreen()).toBe(false);

    const paused = await snapshot();
    await driver.reload();
    await whenLoaded(driver, id);
    await expect.poll(phase).toBe('paused');
    expect(await snapshot()).toBe(paused);
  });

  test(`${id} keeps a score across a reload`, async ({ driver, open }) => {
    await open(`play/${id}?seed=1`);
    await whenLoaded(driver, id);
    await driver.evaluate(startWithNextKey);
    await expect
      .poll(async () => {
        await press(driver, scoringKey);
        return driver.evaluate(() => game.run!.status.score);
      })
      .toBeGreaterThan(0);
    const score = await driver.evaluate(() => {
      const { score } = game.run!.status;
      // A run that is given up enters its table.
      game.start();
      location.hash = '#/scores';
      return String(score);
    });

    await expect.poll(() => topRow(driver)).toMatchObject({ score });
    await driver.reload();
    await expect.poll(() => topRow(driver)).toMatchObject({ score });
  });

  test(`${id} plays its recorded runs to the same hashes as in Node`, async ({ driver, open }) => {
    await open(`play/${id}`);
    await whenLoaded(driver, id);
    const version = await driver.evaluate(() => game.game.rules.version);
    const runs = ['', '-versus', ...(id === 'arkanoid' ? ['-upgrades'] : [])].flatMap((suffix) =>
      JSON.parse(read(`packages/${id}/fixtures/runs-v${version}${suffix}.json`)),
    );
    expect(runs).not.toEqual([]);
    for (const { record, hash } of runs) {
      const snapshot = await driver.evaluate(async (text) => {
        const engine = await import(new URL('engine/dist/index.js', location.href).href);
        const given = JSON.parse(text);
        await game.game.rules.load?.(given.options);
        const run = engine.playRecord(game.game.rules, given);
        return JSON.stringify({ ...run.snapshot(), options: given.options });
      }, JSON.stringify(record));
      expect(createHash('sha256').update(snapshot).digest('hex')).toBe(hash);
    }
  });
}

test('vectors and trigonometry give the same bits as in Node', async ({ driver, open }) => {
  await open('');
  const results = await driver.evaluate(async (text) => {
    const geometry = await import(new URL('geometry/dist/index.js', location.href).href);
    const calls: Call[] = JSON.parse(text);
    return JSON.stringify(calls.map(([name, ...given]) => geometry[name](...given)));
  }, JSON.stringify(pinnedCalls()));
  expect(hashOf(JSON.parse(results))).toBe(PINNED_HASH);
});

test('ruleChecks names a forbidden call', async ({ driver, open }) => {
  await open('play/frogger-simple');
  await whenLoaded(driver, 'frogger-simple');
  const verdicts = await driver.evaluate(async () => {
    const { ruleChecks } = await import(new URL('engine/dist/testing.js', location.href).href);
    await game.game.rules.load?.({ mode: 'versus' });
    const calls = [() => Math.sin(1), () => new Date(), () => performance.now(), () => 0];
    return calls.map((call) => {
      const [[, check]] = ruleChecks({ ...game.game.rules, step: () => call() }, { ticks: 2 });
      try {
        check();
        return 'passed';
      } catch (error) {
        return / use (.*) in step/.exec(String(error))?.[1];
      }
    });
  });
  expect(verdicts).toEqual(['Math.sin', 'new Date()', 'performance.now', 'passed']);
});

test('a lost run takes a typed name', async ({ driver, open }) => {
  await open('play/frogger-simple?seed=1');
  await whenLoaded(driver, 'frogger-simple');
  await driver.evaluate(startWithNextKey);
  await press(driver, 'ArrowUp');
  await expect.poll(() => driver.evaluate(() => game.shadowRoot!.activeElement?.id)).toBe('name');
  await press(driver, 'p', 'f', 'Enter');
  await open('scores');
  await expect.poll(() => topRow(driver)).toEqual({ name: 'pf', score: '10' });
});

test('a run is shared, watched from the shared table, and raced', async ({ driver }) => {
  const server = await serveSharedScores();
  const shows = (text: string) =>
    expect.poll(() => driver.evaluate(() => game.shadowRoot!.textContent)).toContain(text);
  const click = (part: string) =>
    driver.evaluate(
      (name) => game.shadowRoot!.querySelector<HTMLElement>(`[part~=${name}-button]`)!.click(),
      part,
    );
  const watchLink = () =>
    driver.evaluate(
      () => document.querySelector<HTMLAnchorElement>('[href*="watch=shared"]')?.href ?? '',
    );
  try {
    await driver.goto(`${server.address}#/play/frogger-simple?seed=1`);
    await whenLoaded(driver, 'frogger-simple');
    await driver.evaluate(startWithNextKey);
    await press(driver, 'ArrowUp');
    await shows('Share your scores with everyone?');
    await expect.poll(() => driver.evaluate(() => game.shadowRoot!.activeElement?.id)).toBe('name');
    await click('share-scores');
    await expect.poll(() => server.entries()).toEqual(['Player 10']);

    await driver.goto(`${server.address}#/scores`);
    await expect.poll(watchLink).not.toBe('');
    await driver.goto(await watchLink());
    await whenLoaded(driver, 'frogger-simple', 'Race this run');
    await click('race-replay');
    await shows('Can you beat their ghost?');
    await driver.evaluate(() => game.start());
    await shows('Finished');
  } finally {
    await server.stop();
  }
});

test('the other pages open, and the offline copy is made', async ({ driver, open }) => {
  for (const [route, title] of [
    ['', /^Lilypad Arcade$/],
    ['settings', /^Settings/],
    ['editor', /^Level editor/],
  ] as const) {
    await open(route);
    await expect.poll(() => driver.evaluate(() => document.title)).toMatch(title);
  }
  await expect.poll(() => driver.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
});
