import {
  defineCabinet,
  LocalizedElement,
  PAGE_MESSAGES,
  widgetStyles,
} from '@lilypad-arcade/cabinet';
import { msg, resolveLocale } from '@lilypad-arcade/cabinet/localize';
import { languagesOf, whileConnected } from '@lilypad-arcade/cabinet/menus';
import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { chooseLanguage } from './language-choice.js';
import { chosenLanguages } from './language.js';

const pickerStyles = css`
  :host {
    --night: inherit;
    --panel: inherit;
    --text: inherit;
    --muted: inherit;
    --line: inherit;
    --warning: inherit;
    display: block;
  }
  :host([slot]) div {
    margin-bottom: 1em;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.35em 0.6em;
    padding: 0.6em clamp(0.6em, 3vw, 1.25em);
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
    text-align: start;
  }
  select {
    max-width: 100%;
  }
  p {
    flex: 100%;
  }
`;

class LanguagePicker extends LocalizedElement {
  static override styles: CSSResultGroup = [widgetStyles, pickerStyles];

  #tags: readonly string[] = [];
  /** A choice that is loading or has failed. The list stays on it, so that arrows can step past it. */
  #pending: { tag: string; failed?: boolean } | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      void this.#list().catch(console.warn);
      addEventListener('languagechange', () => this.requestUpdate(), { signal });
    });
  }

  protected override render(): TemplateResult {
    const [chosen = ''] = chosenLanguages();
    const listed = this.#tags.findLast((tag) =>
      `${chosen}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase()),
    );
    const shown = this.#pending?.tag ?? listed ?? '';
    return html`
      <div>
        <label for="language">${msg('Language')}</label>
        <select
          id="language"
          @change=${(event: Event) => this.#choose(event)}
          @blur=${() => this.#forgetFailure()}
        >
          <option value="" .selected=${live(shown === '')}>${msg('As the browser')}</option>
          ${this.#tags.map((tag) => html`<option value=${tag} lang=${tag} translate="no" .selected=${live(tag === shown)}>${ownName(tag)}</option>`)}
        </select>
        ${this.#pending?.failed ? html`<p class="warning" role="alert">${msg('That language could not be loaded. Check your connection, then reload and try again.')}</p>` : nothing}
      </div>
    `;
  }

  async #list(): Promise<void> {
    this.#tags = (await languagesOf(PAGE_MESSAGES)).sort();
    this.requestUpdate();
  }

  async #choose(event: Event): Promise<void> {
    const tag = (event.target as HTMLSelectElement).value;
    const choice = (this.#pending = { tag });
    this.requestUpdate();
    const locale = await resolveLocale(tag ? [tag] : navigator.languages, PAGE_MESSAGES);
    if (this.#pending !== choice) return;
    this.#pending = locale ? undefined : { tag, failed: true };
    if (locale) chooseLanguage(tag);
    this.requestUpdate();
  }

  #forgetFailure(): void {
    if (this.#pending?.failed) this.#pending = undefined;
    this.requestUpdate();
  }
}

/** A language's name in that language, as a list would begin it. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}

/** Makes the list from which a player chooses the site's language. */
export function createLanguagePicker(): HTMLElement {
  defineCabinet('lilypad-language', LanguagePicker);
  return new LanguagePicker();
}
