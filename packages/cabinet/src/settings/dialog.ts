import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type LitElement } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { msg } from '../localize.js';
import { actionButton } from '../ui/buttons.js';
import { lettering } from '../ui/lettering.js';
import type { SettingsController } from './controller.js';
import { dialogStyles } from './dialog-styles.js';
import { settingsPanel } from './panel.js';

interface DialogSetup {
  game: Game;
  runs: RunManager;
  settings: SettingsController;
  /** What goes below the settings. */
  footer: () => unknown;
}

/** Shows the settings over a game that is not in play, so that the run is kept. */
export function settingsDialog(host: LitElement, setup: DialogSetup): Feature {
  const { game, runs, settings, footer } = setup;
  const dialog = (): HTMLDialogElement | null => host.renderRoot.querySelector('dialog');
  let open = false;

  function show(shown: boolean): void {
    open = shown;
    host.requestUpdate();
  }

  function close(): void {
    if (!open) return;
    dialog()?.close();
    host.focus({ preventScroll: true });
    show(false);
  }

  runs.subscribe(({ type }) => (type === 'start' || type === 'resume') && close());
  whileConnected(host, (signal) => signal.addEventListener('abort', () => show(false)));
  host.addController({ hostUpdated: () => dialog()?.open === false && dialog()?.showModal() });

  return {
    styles: dialogStyles,
    buttons: () =>
      runs.phase === 'over' ? nothing : actionButton('settings', msg('Settings'), () => show(true)),
    layer() {
      if (!open) return nothing;
      const { values } = settings;
      return html`
        <dialog part="settings" aria-labelledby="settings-title" @close=${close}>
          <header>
            <h2 id="settings-title">${lettering(msg('Settings'))}</h2>
            <button part="button" class="done" @click=${close}>${msg('Done')}</button>
          </header>
          <slot name="settings"></slot>
          ${settingsPanel({ values, games: [game], mode: runs.mode, change: (changes) => settings.change(changes) })}
          ${footer()}
        </dialog>
      `;
    },
  };
}
