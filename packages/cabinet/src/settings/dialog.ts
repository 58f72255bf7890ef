import type { RunManager } from '@lilypad-arcade/runs';
import { nextTask } from '@lilypad-arcade/storage';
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
  /** Its panels take a slow device several frames, so the backdrop is painted before them. */
  let filled = false;

  function show(shown: boolean): void {
    open = shown;
    filled = false;
    host.requestUpdate();
    void nextTask().then(() => {
      filled = open;
      if (filled) host.requestUpdate();
    });
  }

  function close(): void {
    if (!open) return;
    dialog()?.close();
    host.focus({ preventScroll: true });
    show(false);
  }

  function panels(): unknown {
    const { values } = settings;
    return html`
      <slot name="settings"></slot>
      ${settingsPanel({ values, games: [game], mode: runs.mode, change: (changes) => settings.change(changes) })}
      ${footer()}
    `;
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
      return html`
        <dialog part="settings" aria-labelledby="settings-title" @close=${close}>
          <header>
            <h2 id="settings-title">${lettering(msg('Settings'))}</h2>
            <button part="button" class="done" @click=${close}>${msg('Done')}</button>
          </header>
          ${filled ? panels() : nothing}
        </dialog>
      `;
    },
  };
}
