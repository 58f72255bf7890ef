import { VERSUS_MODE } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import { handBack } from './buttons.js';
import { ownSceneOf } from './own-scene.js';

/** Whether the game's usual start screen is showing. */
export function showsStartScreen(game: Game, runs: RunManager): boolean {
  return runs.phase === 'ready' && runs.run !== undefined && !ownSceneOf(game, runs);
}

/** Whether the start screen is showing, and offers other kinds of run. A match has none. */
export function offersChoices(game: Game, runs: RunManager): boolean {
  return showsStartScreen(game, runs) && runs.mode !== VERSUS_MODE;
}

/** The button that turns a kind of run on or off. */
export function choiceButton(
  name: string,
  label: string,
  on: boolean,
  toggle: () => void,
): TemplateResult {
  return html`<button part="button ${name}-button" aria-pressed=${on} @click=${handBack(toggle)}>
    ${label}
  </button>`;
}
