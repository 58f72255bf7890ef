import { formatList, formatNumber, msg, richMsg, str } from '@lilypad-arcade/cabinet/localize';
import type { Score } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';

/** A bar for each of these runs, which come latest first. Time runs from left to right. */
export function runsChart(recent: readonly Score[]): TemplateResult {
  const scores = recent.map(({ score }) => score).reverse();
  const peak = Math.max(...scores);
  const list = formatList(
    scores.map((score) => formatNumber(score)),
    { type: 'unit' },
  );
  const bold = (score = 0): TemplateResult => html`<b>${formatNumber(score)}</b>`;
  return html`
    <figure class="chart">
      <div role="img" aria-label=${msg(str`Recent scores, oldest first: ${list}`)}>
        ${scores.map((score) => html`<i class=${score === peak ? 'peak' : ''} title=${formatNumber(score)} .style=${`height: ${(100 * score) / (peak || 1)}%`}></i>`)}
      </div>
      <figcaption>
        <span
          >${richMsg(str`Last ${scores.length} {0, plural, one {run} other {runs}}, up to ${bold(peak)}`, { desc: 'Under a chart. The second value is its highest score.' })}</span
        >
        <span
          >${richMsg(str`Latest ${bold(scores.at(-1))}`, { desc: 'The score of the latest run.' })}</span
        >
      </figcaption>
    </figure>
  `;
}
