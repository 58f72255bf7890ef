import { html, nothing, type TemplateResult } from 'lit';
import { PAUSE } from '../bindings.js';
import type { Machine } from '../machine.js';
import { actionButton } from './buttons.js';
import { labelsOf } from './controls.js';
import { lettering } from './lettering.js';
import { startTemplate } from './start.js';

/** What covers the game while it is not being played. */
export function overlayTemplate(machine: Machine): TemplateResult | typeof nothing {
  const { play, extras } = machine;
  if (play.phase === 'playing' || extras?.replay.playback) return nothing;
  return html`
    <div part="overlay" class="overlay" ?inert=${play.deaf}>
      <div part="panel" class="panel">
        ${message(machine)} ${extras?.aboveActions()}
        <div class="actions">
          ${actions(machine)}${actionButton(machine, 'Exit', () => play.exit())}
        </div>
        <div class="more">
          ${extras?.moreActions()}${play.phase === 'ready' ? html`<slot name="start"></slot>` : nothing}
        </div>
        ${extras?.notes()}
        ${machine.extrasFailed ? html`<p class="note warning" role="status">Scores are not being saved: part of the game did not load. Reload the page to try again.</p>` : nothing}
      </div>
    </div>
  `;
}

function message(machine: Machine): TemplateResult {
  const { game, play } = machine;
  if (play.problem)
    return html`<h2>${lettering('Out of order')}</h2>
      <p role="alert">${play.problem}</p>`;
  if (play.phase === 'ready') return startTemplate(machine);
  if (play.phase === 'paused') return html`<h2>${lettering('Paused')}</h2>`;
  const ending = game.describeEnd?.(play.run?.state);
  return html`
    <h2>${lettering(play.run?.status.outcome === 'won' ? 'You win!' : 'Game over')}</h2>
    ${ending ? html`<p>${ending}</p>` : nothing}
  `;
}

function actions(machine: Machine): unknown {
  const { play } = machine;
  const start = (): void => play.start();
  if (play.problem) return nothing;
  if (play.phase === 'ready') return actionButton(machine, 'Play', start, 'Space');
  if (play.phase === 'over') return actionButton(machine, 'Restart', start, 'Enter');
  return [
    actionButton(machine, 'Resume', () => play.resume(), labelsOf(machine, PAUSE)[0]),
    actionButton(machine, 'Restart', start),
  ];
}
