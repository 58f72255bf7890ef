import { canStartAt, type Persistence, type RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { formatNumber, msg, str } from '../localize.js';
import { choiceButton, offersChoices } from '../ui/choices.js';
import { warningNote } from '../ui/warning.js';

interface PracticeSetup {
  game: Game;
  runs: RunManager;
  persistence: Pick<Persistence, 'reached'>;
}

/** Offers practice, at any level that the player has reached. */
export function practice({ game, runs, persistence }: PracticeSetup): Feature {
  const isOn = (): boolean => runs.request.kind === 'practice';
  const startLevel = (): number => runs.run?.options.level ?? 1;

  function levelChoice(): TemplateResult | typeof nothing {
    const { reached } = persistence;
    const sameForAll = runs.request.kind === 'daily' || runs.terms.rival;
    if (sameForAll || reached < Math.max(startLevel(), 2)) return nothing;
    if (!canStartAt(game.rules, runs.run?.options, 2)) return nothing;
    const choose = (event: Event): void =>
      runs.select({ kind: 'practice', level: Number((event.target as HTMLSelectElement).value) });
    return html`
      <label part="level-choice" class="field">
        ${msg('Start at level', { desc: 'The label of a list of numbers.' })}
        <select @change=${choose}>
          ${Array.from({ length: reached }, (_, index) => index + 1).map(
            (level) =>
              html`<option value=${level} .selected=${level === startLevel()}>
                ${level > 1 || isOn() ? msg(str`${level} (practice)`) : formatNumber(level)}
              </option>`,
          )}
        </select>
      </label>
    `;
  }

  return {
    details: () =>
      offersChoices(game, runs) && isOn()
        ? warningNote(msg('Practice: rewind up to 10 seconds, even from a death. Not ranked.'))
        : nothing,
    buttons() {
      if (!offersChoices(game, runs)) return nothing;
      const toggle = (): void =>
        runs.select(isOn() ? undefined : { kind: 'practice', level: startLevel() });
      return [choiceButton('practice', msg('Practice'), isOn(), toggle), levelChoice()];
    },
  };
}
