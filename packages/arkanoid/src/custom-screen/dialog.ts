import { lettering, widgetStyles, type LocalizedElement } from '@lilypad-arcade/cabinet';
import { msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { renderFor } from '../language.js';
import { QUESTIONS, type Question, type ScreenValues } from '../questions/index.js';
import { SCREEN_DEFAULTS, screenRanges } from '../rules/custom-screen.js';
import { WORLD } from '../rules/state.js';
import { review, type Answers, type Review } from './answers.js';
import { dialogStyles } from './styles.js';
import { describeFault, LABELS } from './wording.js';

interface Listeners {
  onDone: (screen: ScreenValues) => void;
  onClose: () => void;
}

/** The modal form that asks for a custom screen until every answer is right. */
export class ScreenDialog {
  readonly element: HTMLElement = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #cabinet: LocalizedElement;
  readonly #listeners: Listeners;
  readonly #render: () => void;
  #hasOpened = false;
  /** Questions whose errors are shown. One that is being typed for the first time is spared. */
  readonly #judged = new Set<Question>();
  #answers: Answers = Object.fromEntries(
    QUESTIONS.map(({ name }) => [name, String(SCREEN_DEFAULTS[name])]),
  );

  constructor(cabinet: LocalizedElement, listeners: Listeners) {
    this.#cabinet = cabinet;
    this.#render = renderFor(cabinet, this.element, () =>
      this.#hasOpened ? this.#form() : nothing,
    );
    this.#listeners = listeners;
    this.#root.adoptedStyleSheets = [widgetStyles, dialogStyles].flatMap(
      ({ styleSheet }) => styleSheet ?? [],
    );
  }

  /** Replaces the answers. */
  fill(answers: Answers): void {
    this.#answers = { ...answers };
  }

  /** Shows the dialog, at the first wrong answer if there is one. */
  open(): void {
    if (!this.element.isConnected) return;
    this.#hasOpened = true;
    this.#judgeAll();
    this.#root.querySelector('dialog')?.showModal();
    this.#focusOn('[aria-invalid=true]', 'input');
  }

  #close(): void {
    this.#root.querySelector('dialog')?.close();
    this.#listeners.onClose();
  }

  /** On the click, which Enter makes too: a frame without `allow-forms` gets no `submit` event. */
  #submit(event: Event): void {
    event.preventDefault();
    const { screen } = review(this.#answers, this.#cabinet.locale);
    this.#judgeAll();
    if (!screen) return this.#focusOn('[aria-invalid=true]');
    this.#close();
    this.#listeners.onDone(screen);
  }

  #judgeAll(): void {
    for (const question of QUESTIONS) this.#judged.add(question);
    this.#render();
  }

  #focusOn(...selectors: string[]): void {
    const field = selectors
      .map((selector) => this.#root.querySelector<HTMLInputElement>(selector))
      .find(Boolean);
    field?.focus();
    field?.select();
  }

  #form(): TemplateResult {
    const reviewed = review(this.#answers, this.#cabinet.locale);
    return html`
      <dialog aria-labelledby="title" @close=${this.#listeners.onClose}>
        <form novalidate>
          <header>
            <h2 id="title">${lettering(msg('Custom screen'))}</h2>
            <p class="note">
              ${msg(str`Positions are centres, from the top left of the ${WORLD.width} by ${WORLD.height} game region.`)}
            </p>
          </header>
          <div class="fields">${QUESTIONS.map((each) => this.#field(each, reviewed))}</div>
          <footer>
            <button type="button" @click=${() => this.#close()}>${msg('Cancel')}</button>
            <button class="primary" @click=${(event: Event) => this.#submit(event)}>
              ${msg('Show the screen')}
            </button>
          </footer>
        </form>
      </dialog>
    `;
  }

  #field(question: Question, { values, errors }: Review): TemplateResult {
    const { name } = question;
    const range = screenRanges(values.rows)[name];
    const fault = this.#judged.has(question) ? errors[name] : undefined;
    const error = fault && describeFault(name, fault, range);
    const type = (event: Event): void => {
      if (!error) this.#judged.delete(question);
      this.#answers[name] = (event.target as HTMLInputElement).value;
      this.#render();
    };
    const leave = ({ relatedTarget }: FocusEvent): void => {
      // A message that appeared now would move a button from under the pointer that is pressing it.
      if (!(relatedTarget instanceof HTMLInputElement)) return;
      this.#judged.add(question);
      this.#render();
    };
    return html`
      <div>
        <label for=${name}
          ><b>${translate(LABELS[name])}</b>
          <span
            >${msg(str`(${range[0]} to ${range[1]})`, { desc: 'The range of numbers that a field takes' })}</span
          ></label
        >
        <input
          id=${name}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${error !== undefined}
          aria-describedby="${name}-error"
          .value=${this.#answers[name] ?? ''}
          @input=${type}
          @blur=${leave}
        />
        <p id="${name}-error" class="warning" aria-live="polite">${error}</p>
      </div>
    `;
  }
}
