import type { Settings } from '@lilypad-arcade/storage';
import {
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { defineCabinet } from '../register.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { canVibrate } from '../input/vibration.js';
import { widgetStyles } from '../ui/widget-styles.js';
import { lettering } from '../ui/lettering.js';
import { BindingsEditor } from './bindings-editor.js';
import { settingFields } from './fields.js';
import { settingsStyles } from './panel-styles.js';

/** What a settings panel shows, and where its changes go. */
export interface SettingsSetup {
  values: Settings;
  /** The games whose controls can be rebound. */
  games: readonly Game[];
  /** Called with what the player has changed. */
  change: (changes: Partial<Settings>) => void;
}

const FOLLOWING_SYSTEM = { system: 'As the system', on: 'On', off: 'Off' };

class SettingsPanel extends LitElement {
  static override properties: PropertyDeclarations = {
    setup: { attribute: false },
    gameIndex: { state: true },
  };
  static override styles: CSSResultGroup = [widgetStyles, settingsStyles];

  declare setup: SettingsSetup;
  declare gameIndex: number | undefined;
  readonly #bindings = new BindingsEditor(this);

  constructor() {
    super();
    whileConnected(this, (signal) => {
      for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
        addEventListener(type, () => this.requestUpdate(), { signal });
      }
    });
  }

  protected override render(): TemplateResult {
    const { values, games, change } = this.setup;
    const fields = settingFields(values, change);
    const game = games[this.gameIndex ?? 0];
    return html`
      <div>
        ${section('Sound', [fields.slider('musicVolume', 'Music volume', 0, 100), fields.slider('effectsVolume', 'Effects volume', 0, 100), fields.toggle('muted', 'Silence everything')])}
        ${section('Comfort', [
          fields.slider('speed', 'Game speed', 50, 100),
          html`<p class="note">Slowed runs have score tables of their own.</p>`,
          fields.choice('reducedMotion', 'Reduced motion', FOLLOWING_SYSTEM),
          fields.choice('highContrast', 'High contrast', FOLLOWING_SYSTEM),
        ])}
        ${section('Touch and gamepad', [
          fields.choice('touchPad', 'On-screen pad', {
            off: 'Off',
            left: 'Left hand',
            right: 'Right hand',
          }),
          canVibrate() ? fields.toggle('vibration', 'Vibration') : nothing,
          fields.slider('deadZone', 'Stick dead zone', 5, 60),
        ])}
      </div>
      <div>
        ${game ? section('Controls', [this.#gameChoice(), this.#bindings.render(game, values, change)]) : nothing}
      </div>
    `;
  }

  #gameChoice(): TemplateResult | typeof nothing {
    const { games } = this.setup;
    if (games.length < 2) return nothing;
    return html`
      <div class="setting">
        <label for="game">Controls for</label>
        <select
          id="game"
          @change=${(event: Event) => (this.gameIndex = (event.target as HTMLSelectElement).selectedIndex)}
        >
          ${games.map(({ title }) => html`<option>${title}</option>`)}
        </select>
      </div>
    `;
  }
}

function section(title: string, content: unknown): TemplateResult {
  return html`<section>
    <h2>${lettering(title)}</h2>
    ${content}
  </section>`;
}

/** Every setting, as a panel for a Lit template. It stores nothing by itself. */
export function settingsPanel(setup: SettingsSetup): TemplateResult {
  defineCabinet('lilypad-settings', SettingsPanel);
  return html`<lilypad-settings .setup=${setup}></lilypad-settings>`;
}
