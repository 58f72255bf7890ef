import type { Settings } from '@lilypad-arcade/storage';
import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { defineCabinet } from '../register.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { canVibrate } from '../input/vibration.js';
import { LocalizedElement } from '../localization/localized-element.js';
import { msg, type MessageSource } from '../localize.js';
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

class SettingsPanel extends LocalizedElement {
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

  /** Those of the game whose controls are shown, which name its actions. */
  protected override get ownMessages(): MessageSource | undefined {
    const { games } = this.setup;
    const id = this.schemeKey?.split(':')[0];
    return (games.find(({ rules }) => rules.id === id) ?? games[0])?.messages;
  }

  protected override render(): TemplateResult {
    const { values, games, mode, change } = this.setup;
    const fields = settingFields(values, change);
    const schemes = games.flatMap((game) => schemesOf(game, values));
    const shownKey = this.schemeKey ?? (games[0] && mode && schemeKeyOf(games[0], mode));
    const scheme = schemes.find(({ key }) => key === shownKey) ?? schemes[0];
    const followingSystem = { system: msg('As the system'), on: msg('On'), off: msg('Off') };
    const { tag, dir } = this.locale;
    return html`
      <div lang=${tag} dir=${dir}>
        ${section(msg('Sound'), [fields.slider('musicVolume', msg('Music volume'), 0, 100), fields.slider('effectsVolume', msg('Effects volume'), 0, 100), fields.toggle('muted', msg('Silence everything'))])}
        ${section(msg('Comfort'), [
          fields.slider('speed', msg('Game speed'), 50, 100),
          html`<p class="note">${msg('Slowed runs have score tables of their own.')}</p>`,
          fields.choice('reducedMotion', msg('Reduced motion'), followingSystem),
          fields.choice('highContrast', msg('High contrast'), followingSystem),
        ])}
        ${section(msg('Touch and gamepad'), [
          fields.choice('touchPad', msg('On-screen pad'), {
            off: msg('Off'),
            left: msg('Left hand'),
            right: msg('Right hand'),
          }),
          canVibrate() ? fields.toggle('vibration', msg('Vibration')) : nothing,
          fields.slider('deadZone', msg('Stick dead zone'), 5, 60),
        ])}
      </div>
      <div lang=${tag} dir=${dir}>
        ${scheme ? section(msg('Controls'), [this.#schemeChoice(schemes, scheme), this.#bindings.render(scheme, values, change)]) : nothing}
      </div>
    `;
  }

  #schemeChoice(schemes: readonly Scheme[], shown: Scheme): TemplateResult | typeof nothing {
    if (schemes.length < 2) return nothing;
    return html`
      <div class="setting">
        <label for="game">${msg('Controls for', { desc: 'Before a list of games' })}</label>
        <select
          id="game"
          @change=${(event: Event) => (this.schemeKey = (event.target as HTMLSelectElement).value)}
        >
          ${schemes.map(({ key, title }) => html`<option value=${key} .selected=${key === shown.key}>${title()}</option>`)}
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
