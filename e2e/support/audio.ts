import type { Page } from '@playwright/test';

/** Notes every audio context that the page makes, and every tone that it starts. */
export async function listenToAudio(page: Page) {
  await page.addInitScript(`
    window.heard = { contexts: [], tones: 0 };
    window.AudioContext = class extends AudioContext {
      constructor(options) { super(options); heard.contexts.push(this); }
      createOscillator() { heard.tones++; return super.createOscillator(); }
    };
  `);
  return {
    states: () => page.evaluate<string[]>('heard.contexts.map(({ state }) => state)'),
    tones: () => page.evaluate<number>('heard.tones'),
    suspend: () => page.evaluate('heard.contexts[0].suspend()'),
  };
}
