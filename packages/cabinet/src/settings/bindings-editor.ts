import {
  buttonLabel,
  keyLabel,
  PAD,
  readKeyboardLayout,
  type KeyboardLayout,
} from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { PROCEED_KEYS } from '../input/bindings.js';
import { describeClash, seatActionLabel as actionLabel } from '../input/seat-keys.js';
import { rebind, type Naming } from './rebinding.js';
import type { Cell, Scheme } from './schemes.js';

const BROWSER_KEYS = /^(Control|Alt|Meta|OS|ContextMenu|F\d|$)/;
const MENU_BUTTONS: readonly number[] = [PAD.a, PAD.b, PAD.up, PAD.down, PAD.left, PAD.right];

const isCabinets = (action: string): boolean => action.startsWith('cabinet:');

/** The table in which one scheme's keys and buttons are rebound. */
export class BindingsEditor {
  readonly #host: ReactiveControllerHost;
  #layout: KeyboardLayout | undefined;
  #listening: Cell | undefined;
  #message = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    void readKeyboardLayout().then((layout) => {
      this.#layout = layout;
      host.requestUpdate();
    });
  }

  render(
    scheme: Scheme,
    settings: Settings,
    change: (changes: Partial<Settings>) => void,
  ): TemplateResult {
    const { key, title, keys, buttons, columns, rows, clashes } = scheme;
    const { [key]: _, ...others } = settings.bindings;
    const save = (changed: object, message: string): void => {
      change({ bindings: { ...others, [key]: { keys, buttons, ...changed } } });
      this.#say(message);
    };
    const reset = (): void => {
      change({ bindings: others });
      this.#say(`The controls of ${title} are back to their defaults.`);
    };

    const takeKey = (event: KeyboardEvent): void => {
      if (!this.#listening || event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (event.code === 'Escape' || this.#listening.kind !== 'keys') return this.#cancel();
      const { table, message } = rebind(
        keys,
        this.#listening.action,
        event.code,
        this.#keyNaming(scheme),
      );
      // Firefox clicks a button on the release of Space even if its press was cancelled.
      event.target?.addEventListener('keyup', (release) => release.preventDefault(), {
        once: true,
      });
      save({ keys: table }, message);
    };
    const takeButton = (event: CustomEvent<number>): void => {
      if (!this.#listening) return;
      event.preventDefault();
      if (this.#listening.kind !== 'buttons') return this.#cancel();
      const { table, message } = rebind(
        buttons,
        this.#listening.action,
        event.detail,
        BUTTON_NAMING,
      );
      save({ buttons: table }, message);
    };

    return html`
      <table
        @keydown=${takeKey}
        @arcade-gamepad-press=${takeButton}
        @focusout=${() => this.#cancel()}
      >
        <thead>
          <tr>
            <th>Action</th>
            ${columns.map((heading) => html`<th>${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ({ label, cells }) => html`
              <tr>
                <th scope="row">${label}</th>
                ${cells.map((cell) => html`<td>${this.#cell(scheme, cell)}</td>`)}
              </tr>
            `,
          )}
        </tbody>
      </table>
      <p class="note warning" role="status">${this.#message}</p>
      ${clashes.map(
        (clash) =>
          html`<p class="note warning" role="alert">
            ${describeClash(clash, keyLabel(clash.code, this.#layout))}
          </p>`,
      )}
      <button @click=${reset}>Reset controls</button>
    `;
  }

  #cell({ keys, buttons }: Scheme, { action, kind }: Cell): TemplateResult {
    const labels =
      (kind === 'keys'
        ? keys[action]?.map((code) => keyLabel(code, this.#layout))
        : buttons[action]?.map(buttonLabel)) ?? [];
    const control = kind === 'keys' ? 'key' : 'button';
    const listening = this.#listening?.action === action && this.#listening.kind === kind;
    const listen = (event: Event): void => {
      // Safari does not focus a clicked button, and the next key must arrive here.
      (event.currentTarget as HTMLElement).focus();
      this.#say(`Press a ${control} for ${actionLabel(action)}. Escape cancels.`);
      this.#listening = { action, kind };
    };
    const bound = labels.length > 0 ? labels.map((label) => html`<kbd>${label}</kbd>`) : 'None';
    return html`
      <button class=${listening ? 'primary' : ''} @click=${listen}>
        <span class="unseen">Change ${control} for ${actionLabel(action)}:</span>
        ${listening ? 'Press…' : bound}
      </button>
    `;
  }

  #keyNaming(scheme: Scheme): Naming<string> {
    return {
      action: actionLabel,
      control: (code) => keyLabel(code, this.#layout),
      forbids(action, code) {
        if (BROWSER_KEYS.test(code)) return 'belongs to the browser';
        const owner = scheme.ownerOf?.(code);
        if (owner) return `is the key for ${actionLabel(owner)}`;
        return isCabinets(action) && PROCEED_KEYS.includes(code) ? 'starts games' : undefined;
      },
    };
  }

  #cancel(): void {
    if (this.#listening) this.#say('Nothing was changed.');
  }

  #say(message: string): void {
    this.#listening = undefined;
    this.#message = message;
    this.#host.requestUpdate();
  }
}

const BUTTON_NAMING: Naming<number> = {
  action: actionLabel,
  control: buttonLabel,
  forbids: (action, button) =>
    isCabinets(action) && MENU_BUTTONS.includes(button) ? 'works the menus' : undefined,
};
