import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Piece } from '../feature.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import { msg, translate } from '../localize.js';
import { controlsTemplate, type ControlLabels } from './controls.js';
import { lettering } from './lettering.js';
import { ownSceneOf } from './own-scene.js';

export interface StartProps {
  game: Game;
  runs: RunManager;
  controls: ControlLabels;
  chooseMode: (mode: string) => void;
  replace: (piece: Piece) => unknown;
}

export function startTemplate(props: StartProps): TemplateResult {
  const { runs, controls } = props;
  const game = inMode(props.game, runs.mode);
  const scene = ownSceneOf(game, runs);
  if (scene) return html`<p><bdi>${scene.note}</bdi></p>`;
  return html`
    <h2>${lettering(translate(game.title))}</h2>
    <p>${translate(game.goal)}</p>
    ${props.replace('controls') ?? controlsTemplate(game, controls)} ${modesTemplate(props)}
  `;
}

export function modesTemplate({ game: { modes }, runs, chooseMode }: StartProps): unknown {
  if (!modes) return nothing;
  return html`
    <div part="modes" class="modes" role="radiogroup" aria-label=${msg('Mode')}>
      ${modes.map(
        ({ id, label, description }) => html`
          <label part="mode-${id}">
            <input
              type="radio"
              name="mode"
              .checked=${id === runs.mode}
              @change=${() => chooseMode(id)}
            />
            <span
              ><strong>${translate(label)}</strong><small>${translate(description)}</small></span
            >
          </label>
        `,
      )}
    </div>
  `;
}
