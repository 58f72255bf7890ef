import { challengeOutcome, type Terms } from '@lilypad-arcade/runs';
import type { Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { defineMessage, formatNumber, msg, richMsg, str, translate } from '../../localize.js';
import { lettering } from '../../ui/lettering.js';
import { nameTemplate } from '../player-name.js';

const CONFETTI_PIECES = 14;
const WHY_UNRANKED: Partial<Record<Terms['kind'], string>> = {
  practice: defineMessage('Practice is not ranked.'),
  debug: defineMessage('A debug run is not ranked.'),
  unranked: defineMessage('This run had a start of its own, so it is not ranked.'),
};

/** A finished run's score, and what it counts for, unless the host has a `note` on that. */
export function resultTemplate(
  score: number,
  terms: Terms,
  isNewBest: boolean,
  note: string | undefined,
): TemplateResult {
  const why = WHY_UNRANKED[terms.kind];
  const unranked = note ?? (why && translate(why));
  return html`
    <p class="final">
      ${lettering(formatNumber(score))} ${isNewBest ? newBestTemplate() : nothing}
    </p>
    ${rivalTemplate(score, terms)} ${unranked ? html`<p class="note">${unranked}</p>` : nothing}
  `;
}

function rivalTemplate(score: number, terms: Terms): TemplateResult | typeof nothing {
  if (!terms.rival) return nothing;
  const name = nameTemplate(terms.rival.name);
  const target = terms.rival.score;
  const outcome = challengeOutcome(terms, score);
  if (outcome === 'won') return html`<p>${richMsg(str`You beat ${name}'s ${target}.`)}</p>`;
  if (score === target) return html`<p>${richMsg(str`You tied with ${name}'s ${target}.`)}</p>`;
  if (outcome === 'lost')
    return html`<p>${richMsg(str`You did not beat ${name}'s ${target}.`)}</p>`;
  return html`<p>
    ${richMsg(str`More than ${name}'s ${target}, but slowed. It counts only at full speed.`)}
  </p>`;
}

function newBestTemplate(): TemplateResult {
  const confetti = Array.from(
    { length: CONFETTI_PIECES },
    (_, piece) => html`<i .style=${`--turn: ${piece / CONFETTI_PIECES}`}></i>`,
  );
  return html`<strong class="badge">${msg('New best!')}${confetti}</strong>`;
}

/** The best runs. The player's `own` is marked, and shows a name that is still being typed. */
export function tableTemplate(
  top: readonly Score[],
  own: { id: string; score: number; name: string | undefined },
): TemplateResult | typeof nothing {
  if (top.length === 0) return nothing;
  return html`
    <ol class="table" aria-label=${msg('Top scores')}>
      ${top.map(({ id, name, score }) => {
        const isOwn = id === own.id && score === own.score;
        const shown = (isOwn ? own.name : undefined) ?? name;
        return html`<li aria-current=${isOwn}>
          ${nameTemplate(shown)}<b>${formatNumber(score)}</b>
        </li>`;
      })}
    </ol>
  `;
}
