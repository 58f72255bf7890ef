import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { keepLanguagesOffline } from './offline-languages.js';
import { createUpdateNotice } from './update-notice.js';

const RUN_EVENTS = ['arcade-start', 'arcade-resume', 'arcade-over', 'arcade-exit'] as const;

/** What the router needs to know of new deployments. */
export interface Updates {
  /** True once a newer worker has taken over, and dropped the files that this tab would ask for. */
  readonly outdated: boolean;
  /** Shows the offer of an update if there is one and no run is under way, or else hides it. */
  review: () => void;
}

/** Keeps the arcade for offline play, and offers each new deployment between runs. */
export async function keepOffline(): Promise<Updates> {
  const registration = await navigator.serviceWorker.register('sw.js');
  keepLanguagesOffline(registration);
  let outdated = false;
  let answer: 'accepted' | 'dismissed' | undefined;

  const notice = createUpdateNotice({
    accept() {
      answer = 'accepted';
      registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
      review();
    },
    dismiss() {
      answer = 'dismissed';
      review();
      document.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
    },
  });

  function review(): void {
    const available = outdated || Boolean(registration.active && registration.waiting);
    const busy = hasRunUnderWay(document);
    // A run that began before the new worker took over withdraws the player's yes.
    if (busy && answer === 'accepted') answer = undefined;

    if (outdated && answer === 'accepted') location.reload();
    else if (!available || busy || answer === 'dismissed') notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
  }

  function watch(worker: ServiceWorker | null): void {
    // A worker also becomes redundant by failing to install, or by being overtaken as it waits.
    let served = worker === registration.active;
    worker?.addEventListener('statechange', () => {
      served ||= worker.state === 'activating';
      outdated ||= served && worker.state === 'redundant';
      review();
    });
  }

  [registration.active, registration.waiting, registration.installing].forEach(watch);
  registration.addEventListener('updatefound', () => watch(registration.installing));
  for (const type of RUN_EVENTS) addEventListener(type, review);
  document.addEventListener('visibilitychange', () => {
    // The check fails whenever the player is offline, which is no fault.
    if (!document.hidden) registration.update().catch(() => {});
  });
  review();

  return {
    get outdated() {
      return outdated;
    },
    review,
  };
}

/** Looks inside shadow roots too, as the level editor has a cabinet in its own. */
function hasRunUnderWay(root: ParentNode): boolean {
  return [...root.querySelectorAll('*')].some((element) => {
    const { phase, shadowRoot } = element as Partial<ArcadeCabinet>;
    return phase === 'playing' || phase === 'paused' || (shadowRoot && hasRunUnderWay(shadowRoot));
  });
}
