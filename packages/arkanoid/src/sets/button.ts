import { msg } from '@lilypad-arcade/cabinet/localize';
import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';

const ICONS = {
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3',
  redo: 'M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h3',
  mirror: 'M12 2v20M8 7v10H2zM16 7v10h6z',
  clear: 'M6 6l12 12M18 6L6 18',
  erase: 'M9 20l-6-6L13 4l8 8-8 8zM8 9l8 8M13 20h8',
  play: 'M7 4l13 8-13 8z',
  share: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  add: 'M12 5v14M5 12h14',
  back: 'M11 5l-7 7 7 7M4 12h16',
};

/** A small picture beside a label. */
export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

/** The state of a switch, for the eye. A screen reader has `aria-checked`. */
export function switchState(on: boolean): TemplateResult {
  return html`<span aria-hidden="true"
    >${on ? msg('on', { desc: 'The state of a switch' }) : msg('off', { desc: 'The state of a switch' })}</span
  >`;
}

/**
 * A button. While it is `off` it does nothing but, unlike a disabled one, does not drop focus. One
 * that `repeats` takes a step for each half of a double click.
 */
export function button(
  label: string,
  action: () => void,
  look: { off?: boolean; primary?: boolean; repeats?: boolean; icon?: keyof typeof ICONS } = {},
): TemplateResult {
  return html`
    <button
      class=${look.primary ? 'primary' : ''}
      aria-disabled=${look.off ? 'true' : nothing}
      ?data-repeats=${look.repeats}
      @click=${() => look.off || action()}
    >
      ${look.icon && icon(look.icon)}${label}
    </button>
  `;
}

/** The look of a `button` that is off. */
export const buttonStyles: CSSResult = css`
  button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
`;
