import { html, nothing, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';

/** A button of an overlay. The one with a key is the overlay's main action. */
export function actionButton(
  { focus, controls }: Machine,
  label: string,
  action: () => void,
  key?: string,
): TemplateResult {
  return html`
    <button
      type="button"
      part="button"
      class=${key ? 'primary' : ''}
      @click=${focus.handBack(action)}
    >
      ${label}${key && controls.device === 'keyboard' ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>
  `;
}
