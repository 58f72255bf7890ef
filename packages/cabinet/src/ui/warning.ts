import { html, type TemplateResult } from 'lit';

/** A note in the colour of warnings, which a screen reader announces. */
export function warningNote(words: unknown): TemplateResult {
  return html`<p class="note warning" role="status">${words}</p>`;
}
