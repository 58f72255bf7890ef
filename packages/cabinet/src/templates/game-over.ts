import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Machine } from '../machine.js';
import { actionButton, exitButton } from './buttons.js';
import { lettering } from './lettering.js';

/** In UTF-16 units, as `maxlength` counts, so never more characters than storage takes. */
const NAME_LENGTH = 20;

export function gameOverTemplate(machine: Machine): TemplateResult {
  const { game, play, scores, readout, storage } = machine;
  const ending = game.describeEnd?.(play.run?.state);
  return html`
    <h2>${lettering(play.run?.status.outcome === 'won' ? 'You win!' : 'Game over')}</h2>
    ${ending ? html`<p class="goal">${ending}</p>` : nothing}
    <p class="final">
      ${lettering(String(readout.score))}
      ${scores.isNewBest ? html`<strong class="badge">New best!</strong>` : nothing}
    </p>
    ${scores.ranked ? nothing : html`<p class="note">This run had a start of its own, so it is not ranked.</p>`}
    ${scores.ranked && !storage.off ? html`${tableTemplate(machine)}${nameTemplate(machine)}` : nothing}
    <div class="actions">
      ${actionButton(machine, 'Restart', () => play.start(), 'Enter')} ${exitButton(machine)}
    </div>
  `;
}

function tableTemplate({ scores }: Machine): TemplateResult | typeof nothing {
  if (scores.top.length === 0) return nothing;
  return html`
    <ol class="table" aria-label="Top scores">
      ${scores.top.map(
        ({ id, name, score }) =>
          html`<li aria-current=${id === scores.latest?.id}><bdi>${name}</bdi><b>${score}</b></li>`,
      )}
    </ol>
  `;
}

function nameTemplate({ scores, settings, play, focus }: Machine): TemplateResult {
  const retry = (event: Event): void => {
    event.preventDefault();
    focus.handBack(() => play.proceed())();
  };
  return html`
    <form class="name" @submit=${retry}>
      <label for="name">Your name</label>
      <input
        id="name"
        dir="auto"
        maxlength=${NAME_LENGTH}
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${guard([play.run], () => settings.values.playerName)}
        @input=${(event: InputEvent) => scores.rename((event.target as HTMLInputElement).value)}
      />
    </form>
  `;
}
