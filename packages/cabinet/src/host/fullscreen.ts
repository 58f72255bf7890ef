import type { LitElement } from 'lit';
import { whileConnected } from './connection.js';
import { isFramed } from './frame.js';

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
        if (this.filling) this.#fill(false);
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
    else if (leavesOnSwipe() && !isFramed()) this.#fill(true);
    else if (canGoFullscreen()) void this.#enter();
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
      // An iPhone lacks the method, and not every browser counts a gamepad's press as a gesture.
      if (host.isConnected) this.#fill(true);
    }
  }

  #fill(filling: boolean): void {
    const host = this.#host;
    host.toggleAttribute(FILLING, filling);
    // A popover lies in the top layer, out of reach of its ancestors' transforms and clipping.
    host.popover = filling ? 'manual' : null;
    if (filling) (host as Partial<HTMLElement>).showPopover?.();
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

/** Without the API a game fills its own window, which in a frame would be no gain. */
export function canGoFullscreen(): boolean {
  return document.fullscreenEnabled || !isFramed();
}

/** On an iPad, a downward swipe ends native fullscreen. Its browsers pass for a Mac's, but for touch. */
function leavesOnSwipe(): boolean {
  return navigator.maxTouchPoints > 1 && /iPad|Macintosh/.test(navigator.userAgent);
}
