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
import { schemeKeyOf, schemesOf, type Scheme } from './schemes.js';

/** What a settings panel shows, and where its changes go. */
export interface SettingsSetup {
  values: Settings;
  /** The games whose controls can be rebound. */
  games: readonly Game[];
  /** The mode of the first game whose controls are shown at first. */
  mode?: string;
  /** Called with what the player has changed. */
  change: (changes: Partial<Settings>) => void;
}

const FOLLOWING_SYSTEM = { system: 'As the system', on: 'On', off: 'Off' };

class SettingsPanel extends LitElement {
  static override properties: PropertyDeclarations = {
    setup: { attribute: false },
    schemeKey: { state: true },
  };
  static override styles: CSSResultGroup = [widgetStyles, settingsStyles];

  declare setup: SettingsSetup;
  declare schemeKey: string | undefined;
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
    const { values, games, mode, change } = this.setup;
    const fields = settingFields(values, change);
    const schemes = games.flatMap((game) => schemesOf(game, values));
    const shownKey = this.schemeKey ?? (games[0] && mode && schemeKeyOf(games[0], mode));
    const scheme = schemes.find(({ key }) => key === shownKey) ?? schemes[0];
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
        ${scheme ? section('Controls', [this.#schemeChoice(schemes, scheme), this.#bindings.render(scheme, values, change)]) : nothing}
      </div>
    `;
  }

  #schemeChoice(schemes: readonly Scheme[], shown: Scheme): TemplateResult | typeof nothing {
    if (schemes.length < 2) return nothing;
    return html`
      <div class="setting">
        <label for="game">Controls for</label>
        <select
          id="game"
          @change=${(event: Event) => (this.schemeKey = (event.target as HTMLSelectElement).value)}
        >
          ${schemes.map(({ key, title }) => html`<option value=${key} .selected=${key === shown.key}>${title}</option>`)}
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
