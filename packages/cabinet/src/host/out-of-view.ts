import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { deepActiveElement, modalDialogOf } from '../input/focus-map.js';
import { whileConnected } from './connection.js';

/** With less of it in view than this, a game cannot be played. */
const PLAYABLE_SHARE = 0.3;

/**
 * Keeps a game from playing unseen with the page's keys. One that is scrolled away pauses, and gives
 * the keys back once it is gone. One that starts or resumes out of view is scrolled to.
 */
export function keepPlayInView(host: LitElement, runs: RunManager): void {
  /** How much of it is in view. That is unknown until it has been laid out. */
  let share: number | undefined;

  function reveal(): void {
    const isUnseen = share !== undefined && share < PLAYABLE_SHARE;
    if (isUnseen && runs.phase === 'playing' && host.matches(':focus-within')) {
      host.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  function observe({ intersectionRatio, isIntersecting }: IntersectionObserverEntry): void {
    const before = share;
    share = intersectionRatio;
    if (before === undefined) return reveal();
    if (share < before && share < PLAYABLE_SHARE) runs.pause();
    if (share < before && !isIntersecting) releaseFocus(host);
  }

  runs.subscribe(({ type }) => (type === 'start' || type === 'resume') && reveal());
  whileConnected(host, (signal) => {
    share = undefined;
    const observer = new IntersectionObserver((entries) => entries.forEach(observe), {
      threshold: [0, PLAYABLE_SHARE],
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  });
}

function releaseFocus(host: HTMLElement): void {
  // A dialog stays in view, wherever the page behind it has gone.
  if (!host.matches(':focus-within') || modalDialogOf(host)) return;
  (deepActiveElement() as HTMLElement).blur();
}
