import { html, type TemplateResult } from 'lit';
import { msg } from '../localize.js';

/** A link to pass on, and whether it is on the clipboard already. It goes in a `field`. */
export function linkField(label: string, link: string, copied: boolean): TemplateResult {
  return html`
    <span role="status">${copied ? msg('Link copied') : msg('Copy this')}</span>
    <input
      readonly
      dir="ltr"
      aria-label=${label}
      .value=${link}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
  `;
}
