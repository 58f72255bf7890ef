import type { Score } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';

/** The best runs, one to a row. */
export function topTable(label: string, top: readonly Score[]): TemplateResult {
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
            <tr>
              <td>${index + 1}</td>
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
