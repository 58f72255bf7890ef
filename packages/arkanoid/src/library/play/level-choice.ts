import { activeLocale, msg, str } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Round } from '../../rules/index.js';
import { levelName, nameTag, nameText, type Name } from '../../sets/names.js';

interface ChoiceSetup {
  name: Name;
  rounds: readonly Round[];
  choose: (level: number) => void;
  requestRender: () => void;
}

/** Each option slows down the press of Play, so those past these wait until the list is wanted. */
const EAGER_OPTIONS = 100;

/** Makes the template of a set's name, with the choice of a level among those reached. */
export function createLevelChoice({
  name,
  rounds,
  choose,
  requestRender,
}: ChoiceSetup): (start: number, reached: number) => TemplateResult {
  let limit = EAGER_OPTIONS;
  function listAll(): void {
    limit = Infinity;
    requestRender();
  }
  const onChange = ({ target }: Event): void => choose(Number((target as HTMLSelectElement).value));

  return (start, reached) => {
    if (reached === 1 && (start === 1 || !rounds[start - 1])) {
      return html`<p class="note">
        ${nameTag(name)} · ${msg(str`Level ${start} of ${rounds.length}`)}
      </p>`;
    }
    const last = Math.min(reached, limit);
    return html`
      <p class="note">${nameTag(name)}</p>
      <select
        aria-label=${msg('Start at level')}
        @pointerdown=${listAll}
        @focus=${listAll}
        @change=${onChange}
      >
        ${guard([start, last, activeLocale()], () => levelOptions(rounds, start, last))}
      </select>
    `;
  };
}

/** A template for each of a thousand would take three times as long. */
function levelOptions(rounds: readonly Round[], start: number, last: number): DocumentFragment {
  const options = new DocumentFragment();
  for (const [index, round] of rounds.entries()) {
    const level = index + 1;
    if (level > last && level !== start) continue;
    const label = `${level}. ${nameText(levelName(round))}`;
    options.append(new Option(label, String(level), level === start, level === start));
  }
  return options;
}
