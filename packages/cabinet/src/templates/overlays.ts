import { html, nothing, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';
import { actionButton, exitButton } from './buttons.js';
import { gameOverTemplate } from './game-over.js';
import { lettering } from './lettering.js';
import { startTemplate } from './start.js';

/** What covers the game while it is not being played. */
export function overlayTemplate(machine: Machine): TemplateResult | typeof nothing {
  const { play, storage } = machine;
  if (play.phase === 'playing') return nothing;
  return html`
    <div part="overlay" class="overlay" ?inert=${play.deaf}>
      <div part="panel" class="panel">
        ${contents(machine)}
        ${storage.problem ? html`<p class="note warning" role="status">Scores are not being saved. ${storage.problem}</p>` : nothing}
      </div>
    </div>
  `;
}

function contents(machine: Machine): TemplateResult {
  const { play } = machine;
  if (play.problem) {
    return html`
      <h2>${lettering('Out of order')}</h2>
      <p role="alert">${play.problem}</p>
      <div class="actions">${exitButton(machine)}</div>
    `;
  }
  if (play.phase === 'ready') return startTemplate(machine);
  if (play.phase === 'over') return gameOverTemplate(machine);
  return html`
    <h2>${lettering('Paused')}</h2>
    <div class="actions">
      ${actionButton(machine, 'Resume', () => play.resume(), 'P')}
      ${actionButton(machine, 'Restart', () => play.start())} ${exitButton(machine)}
    </div>
  `;
}
