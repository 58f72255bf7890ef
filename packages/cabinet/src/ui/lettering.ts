import { html, type TemplateResult } from 'lit';
import { CAPITAL_HEIGHT, PEN_WIDTH, traceText } from '../drawing/alphabet.js';

/** Text in the arcade's capitals, one em tall, for a Lit template. Other scripts get the system's face. It needs `widgetStyles`. */
export function lettering(text: string): TemplateResult {
  const words = text.split(/[ -]/).map(traceText);
  if (!words.every((word) => word !== undefined))
    return html`<span class="system-face">${text}</span>`;
  const margin = -PEN_WIDTH / 2;
  return html`<span class="lettering"
    ><span class="unseen">${text}</span>${words.map(
      ({ path, width }) =>
        html`<svg
          aria-hidden="true"
          viewBox="${margin} ${margin} ${width + PEN_WIDTH} ${CAPITAL_HEIGHT + PEN_WIDTH}"
        >
          <path d=${path} stroke-width=${PEN_WIDTH} />
        </svg>`,
    )}</span
  >`;
}
