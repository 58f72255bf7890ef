import { html, type TemplateResult } from 'lit';

interface Picker<Value> {
  label: string;
  /** The names of the buttons that step up and down the list. */
  steps: readonly [up: string, down: string];
  options: readonly { value: Value; text: string }[];
  value: Value;
  choose: (value: Value) => void;
}

/** A list to choose from, with buttons that step through it. */
export function picker<Value>({
  label,
  steps,
  options,
  value,
  choose,
}: Picker<Value>): TemplateResult {
  const current = options.findIndex((option) => option.value === value);
  const go = (index: number): void => {
    const option = options[index];
    if (option) choose(option.value);
  };
  // A button that is truly disabled would lose the focus.
  const step = (name: string, sign: string, index: number): TemplateResult =>
    html`<button aria-label=${name} aria-disabled=${!options[index]} @click=${() => go(index)}>
      ${sign}
    </button>`;
  return html`
    <div class="picker" role="group" aria-label=${label}>
      ${step(steps[0], '‹', current - 1)}
      <select
        aria-label=${label}
        @change=${(event: Event) => go((event.target as HTMLSelectElement).selectedIndex)}
      >
        ${options.map(({ text }, index) => html`<option .selected=${index === current}>${text}</option>`)}
      </select>
      ${step(steps[1], '›', current + 1)}
    </div>
  `;
}
