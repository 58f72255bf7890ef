import type { Score } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';

/** Runs in the order of their places, one to a row. `offset` places come before the first. */
export function topTable(label: string, top: readonly Score[], offset: number): TemplateResult {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'short' });
  return html`
    <table aria-label=${label}>
      <thead>
        <tr>
          <th><span class="unseen">Place</span></th>
          <th>Name</th>
          <th>Score</th>
          <th>Level</th>
          <th>Date</th>
        </tr>
      </thead>
      <tbody>
        ${top.map(
          ({ name, score, level, date }, index) => html`
            <tr class=${offset + index === 0 ? 'first' : ''}>
              <td>${offset + index + 1}</td>
              <td><bdi>${name}</bdi></td>
              <td>${score}</td>
              <td>${level}</td>
              <td>${dates.format(date)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
