import { ArcadeCabinet, defineCabinet, type Game } from '@lilypad-arcade/cabinet';
import { standardOptions, type Rules } from '@lilypad-arcade/engine';
import { html, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../catalogue.js';

const NO_RULES: Rules = {
  id: '',
  version: 1,
  actions: [],
  options: standardOptions({ levels: 1, lives: 1 }),
  create: () => ({}),
  step() {},
  status: () => ({ score: 0, level: 0, lives: 0, outcome: 'playing' }),
};

/**
 * Shown while the first game is on its way: its cabinet, with only the title and a hint in view.
 * The wait thus readies the templates, styles and fonts that the real one needs.
 */
export function loadingTemplate({ title, howTo, accent }: CatalogueEntry): TemplateResult {
  class EmptyCabinet extends ArcadeCabinet {
    readonly game: Game = {
      rules: NO_RULES,
      title,
      goal: howTo,
      accent,
      world: { width: 1, height: 1 },
      bindings: { keys: {} },
      controls: {},
      createView: () => ({ draw() {} }),
    };
  }
  defineCabinet('empty-cabinet', EmptyCabinet);
  return html`
    <div class="play">
      <p class="unseen" role="status">${title} is loading</p>
      <empty-cabinet inert><p slot="start">Loading…</p></empty-cabinet>
    </div>
  `;
}
