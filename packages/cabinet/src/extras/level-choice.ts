import { html, nothing, type TemplateResult } from 'lit';
import type { Extras } from './index.js';

/** Offers every level that the player has reached. */
export function levelChoiceTemplate({
  machine,
  progress,
  entry,
}: Extras): TemplateResult | typeof nothing {
  const { play } = machine;
  const current = play.run?.options.level;
  if (!current || machine.ownScene || entry.fixedStart || progress.reached < Math.max(current, 2))
    return nothing;
  const choose = (event: Event): void => {
    const level = Number((event.target as HTMLSelectElement).value);
    entry.choose(level > 1 ? 'practice' : 'normal', level);
  };
  return html`
    <label class="field">
      Start at level
      <select @change=${choose}>
        ${Array.from({ length: progress.reached }, (_, index) => index + 1).map(
          (level) =>
            html`<option value=${level} .selected=${level === current}>
              ${level}${level > 1 ? ' (practice)' : ''}
            </option>`,
        )}
      </select>
    </label>
  `;
}
