import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { deepActiveElement, modalDialogOf } from '../input/focus-map.js';
import { whileConnected } from './connection.js';

/** With less of it in view than this, a game cannot be played. */
const PLAYABLE_SHARE = 0.3;

/** Pauses a game that is scrolled away, and gives the keys back to the page once it is gone. */
export function yieldWhenOutOfView(host: LitElement, runs: RunManager): void {
  whileConnected(host, (signal) => {
    // Only leaving counts: a page may start a game and then scroll to it.
    let lastShare = 0;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { intersectionRatio: share, isIntersecting } of entries) {
          if (share < lastShare && share < PLAYABLE_SHARE) runs.pause();
          if (share < lastShare && !isIntersecting) releaseFocus(host);
          lastShare = share;
        }
      },
      { threshold: [0, PLAYABLE_SHARE] },
    );
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  });
}

function releaseFocus(host: HTMLElement): void {
  // A dialog stays in view, wherever the page behind it has gone.
  if (!host.matches(':focus-within') || modalDialogOf(host)) return;
  (deepActiveElement() as HTMLElement).blur();
}
