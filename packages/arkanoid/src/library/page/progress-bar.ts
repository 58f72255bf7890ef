import { html, type TemplateResult } from 'lit';

/** A bar in the accent's colour, which `<progress>` takes only by each browser's own selectors. */
export function progressBar(label: string, done: number, total: number): TemplateResult {
  return html`<div
    role="progressbar"
    aria-label=${label}
    aria-valuenow=${done}
    aria-valuemax=${total}
    .style=${`--done: ${(100 * done) / total}%`}
  ></div>`;
}
