import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { lettering } from '../templates/lettering.js';
import type { Extras } from './index.js';

/** In UTF-16 units, as `maxlength` counts, so never more characters than storage takes. */
const NAME_LENGTH = 20;

/** A finished run's score, its place in the table, and the field for a name. */
export function resultTemplate(extras: Extras): TemplateResult {
  const { machine, scores, storage } = extras;
  return html`
    <p class="final">
      ${lettering(String(machine.readout.score))}
      ${scores.isNewBest ? html`<strong class="badge">New best!</strong>` : nothing}
    </p>
    ${scores.ranked ? nothing : html`<p class="note">This run had a start of its own, so it is not ranked.</p>`}
    ${scores.ranked && !storage.off ? html`${tableTemplate(extras)}${nameTemplate(extras)}` : nothing}
  `;
}

function tableTemplate({ scores }: Extras): TemplateResult | typeof nothing {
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

function nameTemplate({ scores, machine: { settings, play, focus } }: Extras): TemplateResult {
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
