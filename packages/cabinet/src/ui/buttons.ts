import { html, nothing, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';

/** A button of an overlay. The one with a key is the overlay's main action. */
export function actionButton(
  { focus, controls }: Machine,
  label: string,
  action: () => void,
  key?: string,
): TemplateResult {
  const hint = key && { keyboard: key, gamepad: 'A', touch: '' }[controls.device];
  return html`
    <button part="button" class=${key ? 'primary' : ''} @click=${focus.handBack(action)}>
      ${label}${hint ? html`<kbd aria-hidden="true">${hint}</kbd>` : nothing}
    </button>
  `;
}
