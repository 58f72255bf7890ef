import type { Phase, RunManager } from '@lilypad-arcade/runs';
import { translate } from '../localize.js';
import { whileConnected } from './connection.js';
import type { CabinetHost } from './properties.js';

/** Keeps focus where keys should go, and pauses when the player looks away or leaves. */
export function keepFocus(host: CabinetHost, runs: RunManager): void {
  const pause = (): void => runs.pause();
  whileConnected(host, (signal) => {
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    // The browser passes over an element that was not yet defined when it looked.
    if (host.autofocus && document.activeElement === document.body) host.focus();
    host.role ??= 'region';

    // Pausing saves. A write begun as late as `pagehide` is at times dropped with the page, but
    // phones send no `beforeunload`.
    for (const type of ['blur', 'beforeunload', 'pagehide']) {
      addEventListener(type, pause, { signal });
    }
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
    host.addEventListener(
      'focusout',
      ({ relatedTarget }) => host.contains(relatedTarget as Node | null) || pause(),
      { signal },
    );
    signal.addEventListener('abort', pause);
  });

  let label: string | null = null;
  let control: Element | null | undefined;
  host.addController({
    hostUpdate: () => (control = host.shadowRoot?.activeElement),
    hostUpdated() {
      // A label that the page has given stays.
      if ((host.ariaLabel ?? label) === label) host.ariaLabel = label = translate(host.game.title);
      // Focus would fall to the page, and the keys with it, when its control goes away.
      // A choice that was clicked gives them back too, since an arrow may be meant to take a seat.
      const gives = ':disabled, [inert] *, [type=radio]:not(:focus-visible)';
      if (control && (!control.isConnected || control.matches(gives))) {
        host.focus({ preventScroll: true });
      }
    },
  });
}

/** For a start by script. It leaves another game in play alone, so that both can run. */
export function takeFocusUnlessAnotherPlays(host: HTMLElement): void {
  const { activeElement } = host.getRootNode() as Partial<DocumentOrShadowRoot>;
  // Not `instanceof`: each one-tag module has its own copy of the class.
  const playing = (activeElement as { phase?: Phase } | null)?.phase === 'playing';
  if (!playing) host.focus({ preventScroll: true });
}
