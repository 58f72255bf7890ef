import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { describeServerError } from '@lilypad-arcade/cabinet/menus';
import type { SharedEntry, SharedScores } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { actionIcon } from '../run-links.js';

/** Remove on the visitor's own entry, and the question that it leads to. */
export class Removal {
  readonly #shared: SharedScores;
  readonly #changed: () => Promise<void>;
  #asked: { id: string; opener: HTMLElement; busy?: boolean; error?: unknown } | undefined;

  constructor(shared: SharedScores, changed: () => Promise<void>) {
    this.#shared = shared;
    this.#changed = changed;
  }

  button({ id, score }: SharedEntry): TemplateResult {
    return html`<button
      class="run-action"
      aria-label=${msg(str`Remove your ${score}`, { desc: 'A score' })}
      @click=${(event: Event) => this.#ask(id, event.currentTarget as HTMLElement)}
    >
      ${actionIcon('M6 6l12 12M18 6L6 18')}${msg('Remove')}
    </button>`;
  }

  question(own: SharedEntry | undefined): TemplateResult | typeof nothing {
    const asked = this.#asked;
    if (!own || asked?.id !== own.id) return nothing;
    // The second half of a double click answers nothing.
    const once = (act: () => unknown) => (event: MouseEvent) =>
      asked.busy || event.detail > 1 || act();
    return html`
      <div class="removal" role="group" aria-labelledby="removal-question">
        <p id="removal-question">
          ${msg(str`Remove your ${own.score} from the shared table? It stays on this device.`, { desc: 'A score' })}
        </p>
        <button class="keep" @click=${once(() => this.#keep())}>${msg('Keep it')}</button>
        <button aria-disabled=${Boolean(asked.busy)} @click=${once(() => this.#remove())}>
          ${msg('Yes, remove it')}
        </button>
        ${asked.error ? html`<p class="warning" role="alert">${msg('It was not removed.')} ${describeServerError(asked.error)}</p>` : nothing}
      </div>
    `;
  }

  #ask(id: string, opener: HTMLElement): void {
    this.#asked = { id, opener };
    void this.#changed();
    document.querySelector<HTMLElement>('.removal .keep')?.focus();
  }

  #keep(): void {
    this.#asked?.opener.focus();
    this.#asked = undefined;
    void this.#changed();
  }

  /** The question goes with the entry, when the table is next read. */
  async #remove(): Promise<void> {
    const asked = this.#asked;
    if (!asked) return;
    Object.assign(asked, { busy: true, error: undefined });
    await this.#shared.remove(asked.id).catch((error: unknown) => (asked.error = error));
    asked.busy = false;
    await this.#changed();
  }
}
