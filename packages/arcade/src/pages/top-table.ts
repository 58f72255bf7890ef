import { formatDate, formatNumber, msg } from '@lilypad-arcade/cabinet/localize';
import { shownName } from '@lilypad-arcade/cabinet/menus';
import type { Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

/** A run in a table. */
export interface Row extends Pick<Score, 'id' | 'name' | 'score' | 'level' | 'date'> {
  /** From 1. There is none in a list that is not in the order of places. */
  place?: number;
  /** It is the visitor's own, among those of others. */
  own?: boolean;
  /** What can be done with it. */
  actions?: unknown;
}

/** Runs, one to a row. A row stays the same element when others come and go. */
export function topTable(label: string, rows: readonly Row[]): TemplateResult {
  const acting = rows.some(({ actions }) => actions);
  return html`
    <table aria-label=${label} class=${acting ? 'acting' : ''}>
      <thead>
        <tr>
          <th><span class="unseen">${msg('Place')}</span></th>
          <th>${msg('Name')}</th>
          <th>${msg('Score')}</th>
          <th>${msg('Level')}</th>
          <th>${msg('Date')}</th>
          ${acting ? html`<th><span class="unseen">${msg('Actions')}</span></th>` : nothing}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ id }) => id,
          ({ place, name, score, level, date, own, actions }) => html`
            <tr class="${place === 1 ? 'first' : ''} ${own ? 'own' : ''}">
              <td>${place && formatNumber(place)}</td>
              <td>${playerTemplate(name, own)}</td>
              <td>${formatNumber(score)}</td>
              <td data-label=${msg('Level')}>${formatNumber(level)}</td>
              <td>${formatDate(date, { dateStyle: 'short' })}</td>
              ${acting ? html`<td><div class="run-actions">${actions}</div></td>` : nothing}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

function playerTemplate(name: string, own = false): TemplateResult {
  const mark = own ? html` <small class="you">${msg('You')}</small>` : nothing;
  return html`<bdi>${shownName(name)}</bdi>${mark}`;
}
