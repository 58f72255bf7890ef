import type { Page } from '@playwright/test';
import { Cabinet } from './cabinet.js';

/** Puts in the page a Frogger-simple of which `changes`, given `game` and `view`, replaces parts. */
export async function openChanged(page: Page, changes: string) {
  await page.evaluate(`{
    const original = document.querySelector('arcade-frogger-simple');
    const { game } = original;
    const view = game.createView();
    const fail = () => { if (window.broken) throw new Error('A bug in the game'); };
    customElements.define('changed-game', class extends original.constructor { game = { ...game, ${changes} }; });
    original.replaceWith(Object.assign(document.createElement('changed-game'), { seed: 1 }));
    document.querySelector('changed-game').focus();
  }`);
  return new Cabinet(page.locator('changed-game')).whenLoaded();
}
