import { LocalizedElement, widgetStyles, type GamePageSetup } from '@lilypad-arcade/cabinet';
import { msg, str, type MessageSource } from '@lilypad-arcade/cabinet/localize';
import { followLooks, whileConnected } from '@lilypad-arcade/cabinet/menus';
import { nextTask } from '@lilypad-arcade/storage';
import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { loadMessages } from '../../language.js';
import { buttonStyles } from '../../sets/button.js';
import { acceptDrops } from '../../sets/file-input.js';
import { ignoreSecondPresses } from '../../sets/second-presses.js';
import { tell, type Sentence } from '../../sets/sentences.js';
import { setQuery } from '../playable.js';
import { moveByArrow } from './arrows.js';
import { card } from './card.js';
import { cardStyles } from './card-styles.js';
import { dialogStyles } from './dialog-styles.js';
import { importButton, importStatus, welcome } from './import-panel.js';
import { inSlices } from './in-slices.js';
import { LibraryState } from './library-state.js';
import { setDialog } from './set-dialog.js';
import { matches, type ShelfEntry } from './shelf.js';
import { libraryStyles } from './styles.js';

/** So many sets fill about two screens. */
const SEARCH_FROM_SETS = 9;
const CARDS_PER_FRAME = 2;

/** The library of level sets. */
export class LibraryElement extends LocalizedElement {
  static override styles: CSSResultGroup = [
    widgetStyles,
    buttonStyles,
    libraryStyles,
    cardStyles,
    dialogStyles,
  ];
  static override properties: PropertyDeclarations = {
    looks: { state: true },
    search: { state: true },
    dropping: { state: true },
    opened: { state: true },
  };

  declare setup: GamePageSetup;
  /** The classes for reduced motion and high contrast. */
  declare private looks: string;
  declare private search: string | undefined;
  declare private dropping: boolean;
  /** The set whose dialog shows. */
  declare private opened:
    | { id: string; filled?: boolean; around?: number; asking?: boolean; fault?: Sentence }
    | undefined;

  readonly #state = new LibraryState(() => this.requestUpdate());
  #hasFocused = false;
  /** The card beside that of the open set. */
  #neighbour: Element | null | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.#state.watch(signal);
      followLooks(({ reducedMotion, highContrast }) => {
        this.looks = `${reducedMotion ? 'calm' : ''} ${highContrast ? 'contrast' : ''}`;
      }, signal);
      const onHover = (hovering: boolean): void => void (this.dropping = hovering);
      acceptDrops({ onHover, onDrop: (files) => this.#import(files) }, signal);
      ignoreSecondPresses(this.renderRoot, signal);
      addEventListener('keydown', moveByArrow, { signal });
    });
  }

  protected override get ownMessages(): MessageSource {
    return loadMessages;
  }

  protected override render(): TemplateResult {
    const { locale } = this;
    const state = this.#state;
    const { entries, fault } = state;
    const isEmpty = entries?.length === 1;
    const opened = entries?.find(({ id }) => id === this.opened?.id);
    return html`
      <div
        class="library ${this.looks} ${isEmpty ? 'empty' : ''}"
        lang=${locale.tag}
        dir=${locale.dir}
        @click=${(click: Event) => this.#notePlace(click)}
      >
        ${fault ? html`<p class="warning" role="alert">${msg('Your sets cannot be read.')} ${tell(fault)}</p>` : nothing}
        <div class="bar" ?hidden=${!entries}>
          ${isEmpty ? welcome() : this.#overview(entries ?? [])}
          ${importButton(state, (files) => this.#import(files))}
          <p class="note drop-hint">${msg('Or drop files anywhere here, as many as you like.')}</p>
        </div>
        ${importStatus(state, () => this.#dismiss())}
        ${guard([entries, this.search, locale], () => entries && this.#shelf(entries))}
        <dialog aria-labelledby="set-name" @close=${() => (this.opened = undefined)}>
          ${guard([opened, this.opened, locale], () => opened && this.#dialog(opened))}
        </dialog>
        <div class="drop" ?hidden=${!this.dropping}>${msg('Drop to import')}</div>
      </div>
    `;
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    const isWanted = Boolean(dialog?.firstElementChild);
    if (isWanted && !dialog?.open) {
      const opener = this.renderRoot.querySelector(cardOf(this.opened?.id));
      this.#neighbour = opener?.nextElementSibling ?? opener?.previousElementSibling;
      dialog?.showModal();
      this.#focus('.close');
      void this.#fillDialog();
    }
    // Its set has been deleted, and so has the button that opened it.
    if (!isWanted && dialog?.open) {
      dialog.close();
      this.#focus(`${cardOf(this.#neighbour?.getAttribute('data-id'))} .deck > *`, '.import');
    }
    if (!this.#state.entries || this.#hasFocused) return;
    this.#hasFocused = true;
    if (!document.activeElement?.matches('body, h1')) return;
    this.#focus(`${cardOf(this.setup.query.get('set'))} a`, '.set .primary', '.import');
  }

  /** Making the shelf inert takes a slow device most of a frame, so the levels come after that. */
  async #fillDialog(): Promise<void> {
    await nextTask();
    this.opened &&= { ...this.opened, filled: true };
    await this.updateComplete;
    this.#focus('.levels .latest');
  }

  #overview(entries: readonly ShelfEntry[]): TemplateResult {
    const levels = entries.reduce((sum, { rounds }) => sum + rounds.length, 0);
    const cleared = entries.reduce((sum, entry) => sum + entry.cleared.size, 0);
    // The letter shows first, and then the sets that have it.
    const find = ({ target }: Event): void =>
      void new Promise(requestAnimationFrame)
        .then(nextTask)
        .then(() => (this.search = (target as HTMLInputElement).value));
    return html`
      <p class="tally">
        ${msg(str`${entries.length} {0, plural, one {set} other {sets}}`, { desc: 'Sets of levels' })}
        · ${msg(str`${cleared} of ${levels} {1, plural, one {level} other {levels}} cleared`)}
      </p>
      <input
        ?hidden=${entries.length < SEARCH_FROM_SETS && !this.search}
        aria-label=${msg('Find a set or an author')}
        placeholder=${msg('Find a set or an author')}
        .value=${this.search ?? ''}
        @input=${find}
      />
    `;
  }

  #shelf(entries: readonly ShelfEntry[]): TemplateResult {
    const found = entries.filter(
      (entry) => entries.length === 1 || matches(entry, this.search ?? ''),
    );
    return html`
      <ul class="shelf" aria-label=${msg('Sets', { desc: 'Sets of levels' })}>
        ${inSlices({
          items: found,
          keyOf: ({ id }) => id,
          template: (entry) =>
            guard([entry, this.locale], () =>
              card(entry, this.setup, () => (this.opened = { id: entry.id })),
            ),
          slice: CARDS_PER_FRAME,
          topic: this.search,
          blank: html`<li class="set awaited" aria-hidden="true"></li>`,
          isPaused: () => this.opened !== undefined,
          needed: this.#hasFocused
            ? 0
            : found.findIndex(({ id }) => id === this.setup.query.get('set')),
        })}
      </ul>
      ${found.length === 0 ? html`<p class="note" role="status">${msg('No set has that name or author.')}</p>` : nothing}
    `;
  }

  #dialog(entry: ShelfEntry): TemplateResult {
    const { id } = entry;
    return setDialog({
      entry,
      routes: this.setup,
      filled: this.opened?.filled ?? false,
      around: this.opened?.around,
      asking: this.opened?.asking ?? false,
      fault: this.opened?.fault,
      turn: (around) => {
        this.opened &&= { ...this.opened, around };
        this.renderRoot.querySelector('dialog')?.scrollTo(0, 0);
      },
      ask: (asking) => {
        this.opened &&= { ...this.opened, asking, fault: undefined };
        void this.updateComplete.then(() => this.#focus('.keep', '.ask'));
      },
      remove: () =>
        void this.#state.delete(id).then((fault) => {
          if (fault && this.opened) this.opened = { ...this.opened, fault };
        }),
      close: () => this.renderRoot.querySelector('dialog')?.close(),
    });
  }

  /** Neither the report nor the new sets may be hidden by a dialog, a search or the scrolling. */
  #import(files: File[]): void {
    if (files.length === 0) return;
    this.search = undefined;
    this.renderRoot.querySelector('dialog')?.close();
    this.#focus('.import');
    this.renderRoot.querySelector('.bar')?.scrollIntoView({ block: 'nearest' });
    this.#state.import(files);
  }

  /** The browser's Back then returns to the set whose link was followed. */
  #notePlace({ target }: Event): void {
    const link = (target as Element).closest('a');
    const id = link && (this.opened?.id ?? link.closest('.set')?.getAttribute('data-id'));
    if (id) this.setup.replaceQuery(setQuery(id));
  }

  #dismiss(): void {
    this.#state.say();
    this.#focus('.import');
  }

  /** Focuses what the first of these selectors that finds anything finds. */
  #focus(...selectors: string[]): void {
    const found = selectors.map((selector) => this.renderRoot.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus();
  }
}

/** The selector of a set's card. */
function cardOf(id: string | null | undefined): string {
  return `[data-id="${CSS.escape(id ?? '')}"]`;
}
