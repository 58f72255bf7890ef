import { html, nothing, type TemplateResult } from 'lit';
import type { Extras } from './index.js';

/** Offers every level that the player has reached. */
export function levelChoiceTemplate({
  machine,
  progress,
}: Extras): TemplateResult | typeof nothing {
  const { host, play } = machine;
  const current = play.run?.options.level;
  if (!current || machine.ownScene || progress.reached < Math.max(current, 2)) return nothing;
  const choose = (event: Event): void => {
    host.level = Number((event.target as HTMLSelectElement).value);
  };
  return html`
    <label class="field">
      Start at level
      <select @change=${choose}>
        ${Array.from({ length: progress.reached }, (_, index) => index + 1).map(
          (level) =>
            html`<option value=${level} .selected=${level === current}>
              ${level}${level > 1 ? ' (not ranked)' : ''}
            </option>`,
        )}
      </select>
    </label>
  `;
}
