import { fitName, type SharedScores } from '@lilypad-arcade/runs';
import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import {
  css,
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { live } from 'lit/directives/live.js';
import { whileConnected } from '../../host/connection.js';
import { defineMessage, msg } from '../../localize.js';
import { defineCabinet } from '../../register.js';
import { ActionPanel } from '../../settings/action-panel.js';
import type { SettingsStore } from '../../settings/store.js';
import { lettering } from '../../ui/lettering.js';
import { unnamed } from '../player-name.js';
import { describeServerError, describeSharing } from './messages.js';

/** What the settings for shared scores act on. */
export interface SharedScoresPanelSetup {
  shared: SharedScores;
  /** Holds the player's name. */
  settings: SettingsStore;
}

const panelStyles = css`
  :host(:not([shown])) {
    display: none;
  }
  .note {
    overflow-wrap: anywhere;
  }
  .actions input {
    flex: 1 1 12em;
  }
`;

class SharedScoresPanel extends ActionPanel {
  static override properties: PropertyDeclarations = { draft: { state: true } };

  static override styles: CSSResultGroup = [ActionPanel.styles, panelStyles];

  declare setup: SharedScoresPanelSetup;
  declare draft: string | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) =>
      this.setup.shared.subscribe(() => this.requestUpdate(), signal),
    );
  }

  protected override render(): unknown {
    const { shared } = this.setup;
    const { available, consent } = shared;
    this.toggleAttribute('shown', available);
    if (!available) return nothing;
    return html`
      <section lang=${this.locale.tag} dir=${this.locale.dir}>
        <h2>${lettering(msg('Shared scores'))}</h2>
        <label class="setting">
          <span>${msg('Share my scores with everyone')}</span>
          <input
            type="checkbox"
            aria-describedby="sharing"
            .checked=${live(consent === 'yes')}
            @change=${(event: Event) => this.#answer((event.target as HTMLInputElement).checked)}
          />
        </label>
        <p id="sharing" class="note">
          ${describeSharing(shared)}
          ${msg('Turning this off leaves your entries there until you remove them.')}
        </p>
        ${consent === 'yes' ? this.#nameField() : nothing}
        ${consent === 'yes' || consent === 'no' ? this.#removal() : nothing} ${this.status()}
      </section>
    `;
  }

  protected describeError(error: unknown): string {
    return describeServerError(error);
  }

  #nameField(): TemplateResult {
    const name = this.draft ?? this.setup.settings.values.playerName;
    const rename = (): Promise<void> => this.#rename(fitName(name).trim());
    return html`
      <div class="actions">
        <input
          aria-label=${msg('Name on your entries')}
          dir="auto"
          placeholder=${unnamed()}
          maxlength=${MAX_NAME_CODE_UNITS}
          autocomplete="off"
          spellcheck="false"
          .value=${name}
          @input=${(event: Event) => (this.draft = (event.target as HTMLInputElement).value)}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && rename()}
        />
        ${this.button(msg('Rename my entries'), '', rename)}
      </div>
    `;
  }

  #removal(): TemplateResult {
    if (!this.asking) {
      return html`<div class="actions">
        ${this.button(msg('Remove all my entries'), 'danger home', () => this.ask(true))}
      </div>`;
    }
    return html`
      <p id="question" class="warning">
        ${msg('Remove all your entries from the shared tables? The scores on this device stay.')}
      </p>
      <div class="actions" role="group" aria-labelledby="question">
        ${this.button(msg('Keep them'), 'home', () => this.ask(false))}
        ${this.button(msg('Yes, remove them'), 'danger', () => this.#removeAll())}
      </div>
    `;
  }

  #answer(agreed: boolean): void {
    this.setup.shared.answer(agreed).then(
      () => (this.report = undefined),
      (error: unknown) => this.fail(defineMessage('Your answer was not stored.'), error),
    );
  }

  #rename(playerName: string): Promise<void> {
    const { shared, settings } = this.setup;
    return this.attempt(
      defineMessage('Renaming…'),
      defineMessage('Your entries were not renamed.'),
      async () => {
        await shared.renameAll(playerName);
        settings.change({ playerName });
        this.draft = undefined;
        return () => msg('Your entries have the new name.');
      },
    );
  }

  #removeAll(): Promise<void> {
    this.ask(false);
    return this.attempt(
      defineMessage('Removing…'),
      defineMessage('Your entries were not removed.'),
      async () => {
        await this.setup.shared.removeAll();
        return () => msg('Your entries are removed.');
      },
    );
  }
}

/** The player's answer to a score server, and renaming and removing their entries, for a Lit template. */
export function sharedScoresPanel(setup: SharedScoresPanelSetup): TemplateResult {
  defineCabinet('lilypad-shared-scores', SharedScoresPanel);
  return html`<lilypad-shared-scores .setup=${setup}></lilypad-shared-scores>`;
}
