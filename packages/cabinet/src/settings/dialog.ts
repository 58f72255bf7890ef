import { readKeyboardLayout } from '@lilypad-arcade/input';
import { withStorage } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { backupPanel } from '../menus/backup-panel.js';
import { settingsPanel } from '../menus/settings-panel.js';
import { lettering } from '../templates/lettering.js';
import { ExtraController } from './extra-controller.js';

/** Shows the settings over a game that is not in play, so that the run is kept. */
export class SettingsDialogController extends ExtraController {
  #open = false;

  protected override connect(signal: AbortSignal): void {
    const { controls, host } = this.machine;
    void readKeyboardLayout().then((layout) => {
      controls.layout = layout;
      host.requestUpdate();
    });
    signal.addEventListener('abort', () => this.#show(false));
  }

  override phaseEntered(): void {
    if (this.machine.play.phase === 'playing' && this.#open) this.#close();
  }

  hostUpdated(): void {
    if (this.#dialog?.open === false) this.#dialog.showModal();
  }

  open(): void {
    this.#show(true);
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#open) return nothing;
    const { game, settings } = this.machine;
    return html`
      <dialog part="settings" aria-labelledby="settings-title" @close=${() => this.#close()}>
        <header>
          <h2 id="settings-title">${lettering('Settings')}</h2>
          <button part="button" class="done" @click=${() => this.#close()}>Done</button>
        </header>
        ${settingsPanel({ values: settings.values, games: [game], change: (changes) => settings.change(changes) })}
        ${this.extras.storage.inBrowser ? backupPanel({ withStorage }) : nothing}
      </dialog>
    `;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.machine.host.renderRoot.querySelector('dialog');
  }

  #close(): void {
    if (!this.#open) return;
    this.#dialog?.close();
    this.machine.focus.handBack(() => this.#show(false))();
  }

  #show(open: boolean): void {
    this.#open = open;
    this.machine.host.requestUpdate();
  }
}
