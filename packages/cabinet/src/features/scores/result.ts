import { challengeOutcome, UNNAMED, type Terms } from '@lilypad-arcade/runs';
import type { Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { lettering } from '../../ui/lettering.js';

const CONFETTI_PIECES = 14;
const WHY_UNRANKED: Partial<Record<Terms['kind'], string>> = {
  practice: 'Practice is not ranked.',
  debug: 'A debug run is not ranked.',
  unranked: 'This run had a start of its own, so it is not ranked.',
};

/** A finished run's score, and what it counts for. */
export function resultTemplate(
  score: number,
  terms: Terms,
  isNewBest: boolean,
  unranked = WHY_UNRANKED[terms.kind],
): TemplateResult {
  return html`
    <p class="final">${lettering(String(score))} ${isNewBest ? newBestTemplate() : nothing}</p>
    ${rivalTemplate(score, terms)} ${unranked ? html`<p class="note">${unranked}</p>` : nothing}
  `;
}

function rivalTemplate(score: number, terms: Terms): TemplateResult | typeof nothing {
  if (!terms.rival) return nothing;
  const name = html`<bdi>${terms.rival.name}</bdi>`;
  const target = terms.rival.score;
  const outcome = challengeOutcome(terms, score);
  if (outcome === 'won') return html`<p>You beat ${name}'s ${target}.</p>`;
  if (score === target) return html`<p>You tied with ${name}'s ${target}.</p>`;
  if (outcome === 'lost') return html`<p>You did not beat ${name}'s ${target}.</p>`;
  return html`<p>More than ${name}'s ${target}, but slowed. It counts only at full speed.</p>`;
}

function newBestTemplate(): TemplateResult {
  const confetti = Array.from(
    { length: CONFETTI_PIECES },
    (_, piece) => html`<i .style=${`--turn: ${piece / CONFETTI_PIECES}`}></i>`,
  );
  return html`<strong class="badge">New best!${confetti}</strong>`;
}

/** The best runs. The player's `own` is marked, and shows a name that is still being typed. */
export function tableTemplate(
  top: readonly Score[],
  own: { id: string; score: number; name: string | undefined },
): TemplateResult | typeof nothing {
  if (top.length === 0) return nothing;
  return html`
    <ol class="table" aria-label="Top scores">
      ${top.map(({ id, name, score }) => {
        const isOwn = id === own.id && score === own.score;
        const shown = ((isOwn ? own.name : undefined) ?? name) || UNNAMED;
        return html`<li aria-current=${isOwn}><bdi>${shown}</bdi><b>${score}</b></li>`;
      })}
    </ol>
  `;
}
