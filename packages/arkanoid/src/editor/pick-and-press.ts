import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

interface PickAndPress {
  id: string;
  label: string;
  choices: readonly { value: string; text: string }[];
  /** The label of the button. */
  action: string;
  act: (value: string) => void;
}

/** A list, and a button that acts on what is chosen in it. */
export function pickAndPress({ id, label, choices, action, act }: PickAndPress): TemplateResult {
  // On the click: a frame without `allow-forms` gets no `submit` event.
  const press = (event: Event): void => {
    event.preventDefault();
    const list = (event.currentTarget as HTMLButtonElement).form?.querySelector('select');
    if (list) act(list.value);
  };
  return html`
    <form>
      <label class="note" for=${id}>${label}</label>
      <select id=${id}>
        ${repeat(
          choices,
          ({ value }) => value,
          ({ value, text }) => html`<option value=${value}>${text}</option>`,
        )}
      </select>
      <button @click=${press}>${action}</button>
    </form>
  `;
}
