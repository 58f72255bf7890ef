import type { Score } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';

/** A bar for each of these runs, which come latest first. Time runs from left to right. */
export function runsChart(recent: readonly Score[]): TemplateResult {
  const scores = recent.map(({ score }) => score).reverse();
  const peak = Math.max(...scores);
  return html`
    <figure class="chart">
      <div role="img" aria-label=${`Recent scores, oldest first: ${scores.join(', ')}`}>
        ${scores.map((score) => html`<i class=${score === peak ? 'peak' : ''} title=${score} .style=${`height: ${(100 * score) / (peak || 1)}%`}></i>`)}
      </div>
      <figcaption>
        <span>Last ${scores.length} runs, up to <b>${peak}</b></span>
        <span>Latest <b>${scores.at(-1)}</b></span>
      </figcaption>
    </figure>
  `;
}
