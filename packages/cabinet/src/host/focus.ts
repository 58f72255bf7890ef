import type { ArcadeCabinet } from '../cabinet.js';
import { Controller } from './controller.js';

/** Keeps focus where keys should go, and pauses when the player looks away. */
export class FocusController extends Controller {
  #offeredName = false;
  #focusedControl: Element | null | undefined;

  protected override connect(signal: AbortSignal): void {
    const { host, play } = this.machine;
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    // The browser passes over an element that was not yet defined when it looked.
    if (host.autofocus && document.activeElement === document.body) host.focus();
    host.role ??= 'region';
    host.ariaLabel ??= host.game.title;

    window.addEventListener('blur', () => play.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && play.pause(), {
      signal,
    });
    host.addEventListener(
      'focusout',
      ({ relatedTarget }) => host.contains(relatedTarget as Node | null) || play.pause(),
      { signal },
    );
  }

  hostUpdate(): void {
    this.#focusedControl = this.machine.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    // Focus would fall to the page, and the keys with it, when its control goes away.
    const control = this.#focusedControl;
    if (control && (!control.isConnected || control.matches(':disabled, [inert] *'))) {
      this.machine.host.focus({ preventScroll: true });
    }
    this.#offerName();
  }

  /** Offers the name field once the ending takes input, unless that would raise a phone's keyboard. */
  #offerName(): void {
    const { host, play, controls } = this.machine;
    const asking = play.phase === 'over' && !play.deaf;
    if (asking && !this.#offeredName && host.matches(':focus') && controls.device === 'keyboard') {
      const field = host.renderRoot.querySelector<HTMLInputElement>('#name');
      field?.focus({ preventScroll: true });
      field?.select();
    }
    this.#offeredName = asking;
  }

  /** Wraps what a button does, so that keys go to the game afterwards. */
  handBack(action: () => void): () => void {
    return () => {
      this.machine.host.focus({ preventScroll: true });
      action();
    };
  }

  /** For a start by script. It leaves another game in play alone, so that both can run. */
  takeUnlessAnotherPlays(): void {
    const { host } = this.machine;
    const { activeElement } = host.getRootNode() as Partial<DocumentOrShadowRoot>;
    // Not `instanceof`: each one-tag module has its own copy of the class.
    const playing = (activeElement as Partial<ArcadeCabinet> | null)?.phase === 'playing';
    if (!playing) host.focus({ preventScroll: true });
  }
}
