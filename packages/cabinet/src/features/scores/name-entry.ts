import { fitName, type Persistence, type RunManager } from '@lilypad-arcade/runs';
import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { whileConnected } from '../../host/connection.js';
import type { Device } from '../../input/controls.js';
import type { Intent } from '../../input/intents.js';
import { msg } from '../../localize.js';
import type { SettingsStore } from '../../settings/store.js';
import { unnamed } from '../player-name.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ-';

export interface NameSetup {
  runs: RunManager;
  persistence: Pick<Persistence, 'rename'>;
  settings: { readonly store: SettingsStore };
  controls: { readonly device: Device };
  lock: { readonly locked: boolean };
  send: (intent: Intent) => void;
  /** Called with the name that the player has confirmed for a run. */
  onNamed: (runId: string, name: string) => void;
}

/** The field for the player's name. What is typed is a draft until it is confirmed or left. */
export class NameEntry {
  readonly #host: LitElement;
  readonly #setup: NameSetup;
  #draft: { runId: string; name: string } | undefined;
  #wasLocked = false;

  constructor(host: LitElement, setup: NameSetup) {
    this.#host = host;
    this.#setup = setup;
    const commit = (): void => this.#commit();
    setup.runs.subscribe(commit);
    whileConnected(host, (signal) => {
      for (const type of ['beforeunload', 'pagehide']) addEventListener(type, commit, { signal });
      signal.addEventListener('abort', commit);
    });
    host.addController({ hostUpdated: () => this.#offer() });
  }

  get draft(): string | undefined {
    return this.#draft?.name;
  }

  get #name(): string {
    return this.draft ?? this.#setup.settings.store.values.playerName;
  }

  render(): TemplateResult {
    const type = (event: InputEvent | CompositionEvent): void => {
      const { value } = event.target as HTMLInputElement;
      // Changing the text would end its composition.
      this.#edit((event as InputEvent).isComposing ? value : fitName(value));
    };
    const leave = ({ currentTarget, relatedTarget }: FocusEvent): unknown =>
      (currentTarget as Node).contains(relatedTarget as Node | null) || this.#commit();
    return html`
      <div class="name" @focusout=${leave}>
        <div class="field">
          <label for="name">${msg('Your name')}</label>
          <input
            id="name"
            dir="auto"
            placeholder=${unnamed()}
            maxlength=${MAX_NAME_CODE_UNITS}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="done"
            .value=${live(this.#name)}
            @input=${type}
            @compositionend=${type}
            @keydown=${(event: KeyboardEvent) => this.#takeKey(event)}
          />
        </div>
        ${this.#setup.controls.device === 'gamepad' ? this.#letters() : nothing}
      </div>
    `;
  }

  #letters(): TemplateResult {
    const add = (letter: string): void => this.#edit(fitName(this.#name + letter));
    const remove = (): void => this.#edit(this.#name.replace(/.$/u, ''));
    return html`
      <div class="letters" dir="ltr" role="group" aria-label=${msg('Letters for your name')}>
        ${Array.from(LETTERS, (letter) => html`<button @click=${() => add(letter)}>${letter}</button>`)}
        <button aria-label=${msg('Space')} @click=${() => add(' ')}>␣</button>
        <button class="wide" aria-label=${msg('Delete')} @click=${remove}>⌫</button>
      </div>
    `;
  }

  #takeKey(event: KeyboardEvent): void {
    // No name begins with a space, so there it retries, as it does everywhere else.
    const retries = event.key === ' ' && this.#name === '';
    if (event.isComposing || !(retries || event.key === 'Enter' || event.key === 'Escape')) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape') this.#draft = undefined;
    this.#host.focus({ preventScroll: true });
    this.#host.requestUpdate();
    if (retries) this.#setup.send('proceed');
  }

  /** Asks a player with no name for one, unless that would raise a phone's keyboard. */
  #offer(): void {
    const { lock, controls, settings } = this.#setup;
    const justUnlocked = this.#wasLocked && !lock.locked;
    this.#wasLocked = lock.locked;
    if (!justUnlocked || !settings.store.loaded || this.#name !== '') return;
    if (controls.device !== 'keyboard' || !this.#host.matches(':focus')) return;
    this.#host.renderRoot.querySelector<HTMLElement>('#name')?.focus({ preventScroll: true });
  }

  #edit(name: string): void {
    this.#draft = { runId: this.#setup.runs.id, name };
    this.#host.requestUpdate();
  }

  #commit(): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    const playerName = fitName(draft.name).trim();
    const { persistence, settings, onNamed } = this.#setup;
    if (!persistence.rename(draft.runId, playerName)) return;
    settings.store.change({ playerName });
    onNamed(draft.runId, playerName);
  }
}
