import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type * as Sound from '@lilypad-arcade/sound';
import type { Page } from '@playwright/test';
import { measure, SAMPLE_RATE } from './loudness.js';
import { ROOT, serveFolders } from './site.js';
import { expect, test as base } from './test.js';

/** Leaves room for the peaks that lie between samples. */
const MAX_PEAK_DB = -1;

/** What a game asks of the speaker on one tick. */
export interface Moment {
  effects: readonly Sound.Effect[];
  tune: Sound.Tune | undefined;
}

/** Plays moments through the built speaker at full volume, with an offline context as its device. */
function render(page: Page, moments: readonly Moment[]) {
  const tunes = [...new Set(moments.map(({ tune }) => tune))];
  const ticks = moments.map(({ effects, tune }) => ({ effects, tune: tunes.indexOf(tune) }));
  // As text, which reaches the page far sooner than thousands of objects.
  const score = {
    tunes,
    ticks: JSON.stringify(ticks),
    rate: SAMPLE_RATE,
    ticksPerSecond: TICKS_PER_SECOND,
  };

  return page.evaluateHandle(async ({ tunes, ticks, rate, ticksPerSecond }) => {
    const steps: { effects: Sound.Effect[]; tune: number }[] = JSON.parse(ticks);
    const context = new OfflineAudioContext(1, (steps.length / ticksPerSecond + 1) * rate, rate);
    // It is suspended whenever the speaker is called, which stands for no time passing.
    Object.defineProperty(context, 'state', { value: 'running' });
    const timers = new Set<() => void>();
    Object.assign(window, {
      AudioContext: function () {
        return context;
      },
      setInterval: (timer: () => void) => (timers.add(timer), timer),
      clearInterval: (timer: () => void) => timers.delete(timer),
    });
    // The same hiss every time, so that a peak does not depend on luck.
    let seed = 1;
    Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
    const { createSpeaker }: typeof Sound = await import(`${location.href}index.js`);
    const speaker = createSpeaker();
    speaker.unlock();

    for (const [tick, { effects, tune }] of steps.entries()) {
      // A stop costs time, and the sequencer looks 15 ticks ahead.
      if (tick % 12 > 0 && effects.length === 0) continue;
      // The half second lets the volumes and the compressor settle.
      void context.suspend(0.5 + tick / ticksPerSecond).then(() => {
        for (const effect of effects) speaker.play(effect);
        speaker.setTune(tunes[tune]);
        for (const timer of timers) timer();
        return context.resume();
      });
    }
    return (await context.startRendering()).getChannelData(0);
  }, score);
}

interface Fixtures {
  /** Renders moments, fails the test if they clip, and gives their loudness in LUFS. */
  hear: (name: string, moments: readonly Moment[]) => Promise<number>;
}

export const test = base.extend<Fixtures>({
  hear: async ({ page }, use) => {
    const site = await serveFolders(`${ROOT}packages/sound/dist`);
    await page.route(site.url, (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(site.url);
    await use(async (name, moments) => {
      const samples = await render(page, moments);
      const { lufs, peak } = await samples.evaluate(measure);
      await samples.dispose();
      console.log(`${name}: ${lufs.toFixed(1)} LUFS, peak ${peak.toFixed(1)} dB`);
      expect.soft(peak, `the peak of ${name}`).toBeLessThan(MAX_PEAK_DB);
      return lufs;
    });
    site.close();
  },
});
