import { html, nothing, type TemplateResult } from 'lit';
import { lettering } from '../templates/lettering.js';
import type { Extras } from './index.js';
import { nameTemplate } from './name-entry.js';

/** A finished run's score, its place in the table, and the field for a name. */
export function resultTemplate(extras: Extras): TemplateResult {
  const { machine, scores, storage } = extras;
  return html`
    <p class="final">
      ${lettering(String(machine.readout.score))}
      ${scores.isNewBest ? html`<strong class="badge">New best!</strong>` : nothing}
    </p>
    ${scores.ranked ? nothing : html`<p class="note">This run had a start of its own, so it is not ranked.</p>`}
    ${scores.ranked && !storage.off ? html`${tableTemplate(extras)}${nameTemplate(extras)}` : nothing}
  `;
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
