import { html, nothing, type TemplateResult } from 'lit';

/** Wraps what a button does, so that keys go to the game afterwards. */
export function handBack(action: () => void): (event: Event) => void {
  return (event) => {
    const { host } = (event.currentTarget as Node).getRootNode() as ShadowRoot;
    (host as HTMLElement).focus({ preventScroll: true });
    action();
  };
}

/**
 * A button of a panel, which a host can style or hide as the part `NAME-button`. The one with a hint,
 * even an empty one, is the panel's main action.
 */
export function actionButton(
  name: string,
  label: unknown,
  action: () => void,
  hint?: string,
): TemplateResult {
  return html`
    <button
      part="button ${name}-button"
      class=${hint === undefined ? '' : 'primary'}
      @click=${handBack(action)}
    >
      ${label}${hint ? html`<kbd aria-hidden="true">${hint}</kbd>` : nothing}
    </button>
  `;
}
