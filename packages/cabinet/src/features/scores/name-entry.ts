import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Extras } from './index.js';
import { fitName } from './player-name.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ-';

/** The field for the player's name, with letters to pick from for a gamepad. */
export function nameTemplate({ scores, entry, machine }: Extras): TemplateResult {
  const { settings, play, focus, controls, host } = machine;
  const retry = (event: Event): void => {
    event.preventDefault();
    focus.handBack(() => play.proceed())();
  };
  // Where Space would only wipe the name, it retries, as it does everywhere else.
  const retryOnSpace = (event: KeyboardEvent): void => {
    const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
    const wipes = selectionStart === 0 && selectionEnd === value.length;
    if (event.key !== ' ' || event.isComposing || !wipes) return;
    if (event.repeat) event.preventDefault();
    else retry(event);
  };
  const edit = (change: (name: string) => string): void => {
    const field = host.renderRoot.querySelector<HTMLInputElement>('#name');
    if (!field) return;
    const name = fitName(change(field.value));
    // Setting the same text would still move the caret.
    if (name !== field.value) field.value = name;
    scores.rename(name);
  };
  return html`
    <form class="field" @submit=${retry}>
      <label for="name">Your name</label>
      <input
        id="name"
        dir="auto"
        maxlength=${MAX_NAME_CODE_UNITS}
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${guard([entry.ticket], () => settings.values.playerName)}
        @input=${(event: InputEvent) => event.isComposing || edit(String)}
        @keydown=${retryOnSpace}
        @compositionend=${() => edit(String)}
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
