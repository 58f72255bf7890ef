import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Extras } from './index.js';

/** In UTF-16 units, as `maxlength` counts, so never more characters than storage takes. */
const NAME_LENGTH = 20;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ-';

/** The field for the player's name, with letters to pick from for a gamepad. */
export function nameTemplate({ scores, machine }: Extras): TemplateResult {
  const { settings, play, focus, controls, host } = machine;
  const retry = (event: Event): void => {
    event.preventDefault();
    focus.handBack(() => play.proceed())();
  };
  const edit = (change: (name: string) => string): void => {
    const field = host.renderRoot.querySelector<HTMLInputElement>('#name');
    if (!field) return;
    field.value = change(field.value).slice(0, NAME_LENGTH);
    scores.rename(field.value);
  };
  return html`
    <form class="field" @submit=${retry}>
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
    ${controls.device === 'gamepad' ? lettersTemplate(edit) : nothing}
  `;
}

function lettersTemplate(edit: (change: (name: string) => string) => void): TemplateResult {
  return html`
    <div class="letters" role="group" aria-label="Letters for your name">
      ${Array.from(LETTERS, (letter) => html`<button @click=${() => edit((name) => name + letter)}>${letter}</button>`)}
      <button aria-label="Space" @click=${() => edit((name) => `${name} `)}>␣</button>
      <button class="wide" @click=${() => edit((name) => name.replace(/.$/u, ''))}>Delete</button>
    </div>
  `;
}
