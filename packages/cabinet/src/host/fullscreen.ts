import type { LitElement } from 'lit';
import { whileConnected } from './connection.js';

/** The attribute with which the styles fill the viewport where the Fullscreen API cannot. */
const FILLING = 'filling-viewport';

/** Takes the whole cabinet fullscreen and back. */
export class Fullscreen {
  readonly #host: LitElement;
  readonly #onLeave: () => void;
  #native = false;

  constructor(host: LitElement, onLeave: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
    whileConnected(host, (signal) => {
      document.addEventListener('fullscreenchange', () => this.#readState(), { signal });
      signal.addEventListener('abort', () => {
        this.#native = false;
        host.removeAttribute(FILLING);
      });
    });
  }

  get filling(): boolean {
    return this.#host.hasAttribute(FILLING);
  }

  get active(): boolean {
    return this.#native || this.filling;
  }

  toggle(): void {
    if (this.active) this.leave();
    else void this.#enter();
  }

  leave(): void {
    if (this.filling) this.#fill(false);
    // It refuses only when the browser has just left by itself.
    else if (this.#native) document.exitFullscreen().catch(() => {});
  }

  async #enter(): Promise<void> {
    const host = this.#host;
    try {
      await host.requestFullscreen({ navigationUI: 'hide' });
    } catch {
      // An iPhone lacks the method, and a frame may lack the permission.
      if (host.isConnected) this.#fill(true);
    }
  }

  #fill(filling: boolean): void {
    this.#host.toggleAttribute(FILLING, filling);
    this.#changed();
  }

  #readState(): void {
    const host = this.#host;
    // The document would name only the outermost shadow host.
    const native = (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;
    if (native === this.#native) return;
    this.#native = native;
    this.#changed();
  }

  #changed(): void {
    if (!this.active) this.#onLeave();
    this.#host.requestUpdate();
  }
}
