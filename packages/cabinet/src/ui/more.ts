import type { RunManager } from '@lilypad-arcade/runs';
import { html, type LitElement, type TemplateResult } from 'lit';
import { msg } from '../localize.js';

/** The start screen's one place for all but playing, choosing a mode and leaving. */
export class MoreChoices {
  readonly #host: LitElement;
  readonly #runs: RunManager;
  #open = false;

  constructor(host: LitElement, runs: RunManager) {
    this.#host = host;
    this.#runs = runs;
    runs.subscribe(({ type }) => {
      // It stays open while it holds the way back to a normal run.
      if (type === 'start' || type === 'restore') this.#open = runs.request.kind !== 'normal';
    });
  }

  button(): TemplateResult {
    return html`<button
      part="button more-button"
      aria-expanded=${this.#open}
      @click=${(event: MouseEvent) => this.#toggle(event.detail > 0)}
    >
      ${msg('More')}
    </button>`;
  }

  list(choices: unknown): TemplateResult {
    return html`<div id="more" class="more" ?hidden=${!this.#open}>
      ${choices}<slot name="more"></slot>
    </div>`;
  }

  /** Closes the list if it is showing, and says whether it was. */
  close(): boolean {
    const showing = this.#open && this.#runs.phase === 'ready';
    if (showing) this.#toggle(true);
    return showing;
  }

  #toggle(handsBack: boolean): void {
    const host = this.#host;
    this.#open = !this.#open;
    // After a click Space still plays. A key or a gamepad goes on from here into the list.
    if (handsBack) host.focus({ preventScroll: true });
    host.requestUpdate();
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector('#more')?.scrollIntoView({ block: 'nearest' }),
    );
  }
}
