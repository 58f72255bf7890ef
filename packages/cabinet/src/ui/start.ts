import { html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../game.js';
import type { Machine } from '../machine.js';
import { modeOf } from '../run-setup.js';
import { controlsTemplate } from './controls.js';
import { lettering } from './lettering.js';

export function startTemplate(machine: Machine): TemplateResult {
  const { game, ownScene } = machine;
  if (ownScene) return html`<p><bdi>${ownScene.note}</bdi></p>`;
  return html`
    <h2>${lettering(game.title)}</h2>
    <p>${game.goal}</p>
    ${controlsTemplate(machine)} ${game.modes ? modesTemplate(machine, game.modes) : nothing}
  `;
}

function modesTemplate({ host, play }: Machine, modes: readonly Mode[]): TemplateResult {
  const current = modeOf(play.run);
  return html`
    <div class="modes" role="radiogroup" aria-label="Mode">
      ${modes.map(
        ({ id, label, description }) => html`
          <label>
            <input
              type="radio"
              name="mode"
              .checked=${id === current}
              @change=${() => (host.mode = id)}
            />
            <span><strong>${label}</strong><small>${description}</small></span>
          </label>
        `,
      )}
    </div>
  `;
}
