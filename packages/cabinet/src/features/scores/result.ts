import { html, nothing, type TemplateResult } from 'lit';
import { lettering } from '../templates/lettering.js';
import type { Extras } from './index.js';
import { nameTemplate } from './name-entry.js';

const CONFETTI_PIECES = 14;

/** A finished run's score, its place in the table, and the field for a name. */
export function resultTemplate(extras: Extras): TemplateResult {
  const { machine, scores, storage, entry } = extras;
  const score = machine.play.run?.status.score ?? 0;
  const { kind, rival } = entry.ticket;
  const unranked =
    kind === 'practice'
      ? 'Practice is not ranked.'
      : 'This run had a start of its own, so it is not ranked.';
  return html`
    <p class="final">
      ${lettering(String(score))} ${scores.isNewBest ? newBestTemplate() : nothing}
    </p>
    ${rival ? html`<p>${score > rival.score ? 'You beat' : 'You did not beat'} <bdi>${rival.name}</bdi>'s ${rival.score}.</p>` : nothing}
    ${entry.ranked ? nothing : html`<p class="note">${unranked}</p>`}
    ${entry.ranked && !storage.off ? html`${tableTemplate(extras)}${nameTemplate(extras)}` : nothing}
  `;
}

function newBestTemplate(): TemplateResult {
  const confetti = Array.from(
    { length: CONFETTI_PIECES },
    (_, piece) => html`<i .style=${`--turn: ${piece / CONFETTI_PIECES}`}></i>`,
  );
  return html`<strong class="badge">New best!${confetti}</strong>`;
}

function tableTemplate({ scores }: Extras): TemplateResult | typeof nothing {
  if (scores.top.length === 0) return nothing;
  return html`
    <ol class="table" aria-label="Top scores">
      ${scores.top.map(
        ({ id, name, score }) =>
          html`<li aria-current=${id === scores.latest?.id}><bdi>${name}</bdi><b>${score}</b></li>`,
      )}
    </ol>
  `;
}
