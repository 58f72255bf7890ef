import type { Settings } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';
import { formatPercent } from '../localize.js';

type NamesOf<Value> = {
  [Name in keyof Settings]-?: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

/** The kinds of field in the settings panel. */
export interface SettingFields {
  slider(name: NamesOf<number>, label: string, min: number, max: number): TemplateResult;
  choice(name: NamesOf<string>, label: string, choices: Record<string, string>): TemplateResult;
  toggle(name: NamesOf<boolean>, label: string): TemplateResult;
}

const SLIDER_STEP = 5;

export function settingFields(
  values: Settings,
  change: (changes: Partial<Settings>) => void,
): SettingFields {
  const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  return {
    slider: (name, label, min, max) => html`
      <div class="setting">
        <label for=${name}>${label}</label>
        <input
          id=${name}
          type="range"
          min=${min}
          max=${max}
          step=${SLIDER_STEP}
          .value=${String(values[name])}
          @input=${(event: Event) => change({ [name]: field(event).valueAsNumber })}
        />
        <b aria-hidden="true">${formatPercent(values[name] / 100)}</b>
      </div>
    `,
    choice: (name, label, choices) => html`
      <div class="setting">
        <label for=${name}>${label}</label>
        <select id=${name} @change=${(event: Event) => change({ [name]: field(event).value })}>
          ${Object.entries(choices).map(([value, text]) => html`<option value=${value} .selected=${value === values[name]}>${text}</option>`)}
        </select>
      </div>
    `,
    toggle: (name, label) => html`
      <label class="setting">
        <span>${label}</span>
        <input
          type="checkbox"
          .checked=${values[name]}
          @change=${(event: Event) => change({ [name]: field(event).checked })}
        />
      </label>
    `,
  };
}
