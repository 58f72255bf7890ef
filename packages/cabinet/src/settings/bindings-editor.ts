import { buttonLabel, PAD, readKeyboardLayout, type KeyboardLayout } from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { PROCEED_KEYS } from '../input/bindings.js';
import { intentOf } from '../input/intents.js';
import { keyName } from '../input/key-name.js';
import { describeClash, seatActionLabel as actionLabel } from '../input/labels.js';
import { msg, str } from '../localize.js';
import { warningNote } from '../ui/warning.js';
import { rebind, type Naming, type Notice } from './rebinding.js';
import type { Cell, Scheme } from './schemes.js';

const BROWSER_KEYS = /^(Control|Alt|Meta|OS|ContextMenu|F\d|$)/;
const MENU_BUTTONS: readonly number[] = [PAD.a, PAD.b, PAD.up, PAD.down, PAD.left, PAD.right];

/** The table in which one scheme's keys and buttons are rebound. */
export class BindingsEditor {
  readonly #host: ReactiveControllerHost;
  #layout: KeyboardLayout | undefined;
  #listening: Cell | undefined;
  #notice: Notice | undefined;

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
    const save = (changed: object, notice: Notice): void => {
      change({ bindings: { ...others, [key]: { keys, buttons, ...changed } } });
      this.#say(notice);
    };
    const reset = (): void => {
      change({ bindings: others });
      this.#say(() => msg(str`The controls of ${title()} are back to their defaults.`));
    };

    const takeKey = (event: KeyboardEvent): void => {
      if (!this.#listening || event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (event.code === 'Escape' || this.#listening.kind !== 'keys') return this.#cancel();
      const { table, notice } = rebind(
        keys,
        this.#listening.action,
        event.code,
        this.#keyNaming(scheme),
      );
      // Firefox clicks a button on the release of Space even if its press was cancelled.
      event.target?.addEventListener('keyup', (release) => release.preventDefault(), {
        once: true,
      });
      save({ keys: table }, notice);
    };
    const takeButton = (event: CustomEvent<number>): void => {
      if (!this.#listening) return;
      event.preventDefault();
      if (this.#listening.kind !== 'buttons') return this.#cancel();
      const { table, notice } = rebind(
        buttons,
        this.#listening.action,
        event.detail,
        BUTTON_NAMING,
      );
      save({ buttons: table }, notice);
    };

    return html`
      <table
        @keydown=${takeKey}
        @arcade-gamepad-press=${takeButton}
        @focusout=${() => this.#cancel()}
      >
        <thead>
          <tr>
            <th>${msg('Action')}</th>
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
      ${warningNote(this.#notice?.())}
      ${clashes.map(
        (clash) =>
          html`<p class="note warning" role="alert">
            ${describeClash(clash, keyName(clash.code, this.#layout))}
          </p>`,
      )}
      <button @click=${reset}>${msg('Reset controls')}</button>
    `;
  }

  #cell({ keys, buttons }: Scheme, { action, kind }: Cell): TemplateResult {
    const isKey = kind === 'keys';
    const labels =
      (isKey
        ? keys[action]?.map((code) => keyName(code, this.#layout))
        : buttons[action]?.map(buttonLabel)) ?? [];
    const listening = this.#listening?.action === action && this.#listening.kind === kind;
    const listen = (event: Event): void => {
      // Safari does not focus a clicked button, and the next key must arrive here.
      (event.currentTarget as HTMLElement).focus();
      this.#say(() =>
        isKey
          ? msg(str`Press a key for ${actionLabel(action)}. Escape cancels.`)
          : msg(str`Press a button for ${actionLabel(action)}. Escape cancels.`),
      );
      this.#listening = { action, kind };
    };
    const bound =
      labels.length > 0
        ? labels.map((label) => html`<kbd translate=${isKey ? 'yes' : 'no'}>${label}</kbd>`)
        : msg('None', { desc: 'An action has no key or button' });
    const purpose = isKey
      ? msg(str`Change key for ${actionLabel(action)}:`)
      : msg(str`Change button for ${actionLabel(action)}:`);
    return html`
      <button class=${listening ? 'primary' : ''} @click=${listen}>
        <span class="unseen">${purpose}</span>
        ${listening ? msg('Press…', { desc: 'Waits for a key or button. At most 10 characters' }) : bound}
      </button>
    `;
  }

  #keyNaming(scheme: Scheme): Naming<string> {
    const name = (code: string): string => keyName(code, this.#layout);
    return {
      action: actionLabel,
      control: name,
      forbids(action, code) {
        if (BROWSER_KEYS.test(code))
          return () => msg(str`${name(code)} belongs to the browser.`, { desc: 'A key' });
        const owner = scheme.ownerOf?.(code);
        if (owner) return () => msg(str`${name(code)} is the key for ${actionLabel(owner)}.`);
        return intentOf(action) && PROCEED_KEYS.includes(code)
          ? () => msg(str`${name(code)} starts games.`, { desc: 'A key' })
          : undefined;
      },
    };
  }

  #cancel(): void {
    if (this.#listening) this.#say(() => msg('Nothing was changed.'));
  }

  #say(notice: Notice): void {
    this.#listening = undefined;
    this.#notice = notice;
    this.#host.requestUpdate();
  }
}

const BUTTON_NAMING: Naming<number> = {
  action: actionLabel,
  control: buttonLabel,
  forbids: (action, button) =>
    intentOf(action) && MENU_BUTTONS.includes(button)
      ? () => msg(str`${buttonLabel(button)} works the menus.`, { desc: 'A button of a gamepad' })
      : undefined,
};
