import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { css, html, render } from 'lit';
import { followLanguage } from './follow-language.js';
import { usePageLocale } from './language.js';
import { keepLanguagesOffline } from './offline-languages.js';
import { adoptStyles } from './styles/adopt.js';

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

const noticeStyles = css`
  .update-notice {
    position: fixed;
    z-index: 10;
    inset: auto max(0.75rem, env(safe-area-inset-right)) max(0.75rem, env(safe-area-inset-bottom))
      max(0.75rem, env(safe-area-inset-left));
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    gap: 0.6rem;
    max-width: 25rem;
    margin-inline-start: auto;
    padding-block: 0.6rem;
    padding-inline: 0.8rem 0.4rem;
    border: 1px solid color-mix(in srgb, var(--accent) 55%, var(--panel));
    border-radius: 18px;
    background: var(--panel);
    box-shadow: 0 8px 32px #000a;
  }
  .update-notice p {
    flex: 1;
    font-weight: 700;
    line-height: 1.2;
  }
  .update-notice .dismiss {
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
`;

/** Makes the notice that offers a new version. It never takes focus by itself. */
function createUpdateNotice(answers: { accept: () => void; dismiss: () => void }): HTMLElement {
  adoptStyles(noticeStyles);
  const logo = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;
  const notice = document.createElement('aside');
  notice.className = 'update-notice';
  function show(): void {
    const update = msg('Update', { desc: 'A button that takes a new version of the site.' });
    notice.ariaLabel = update;
    render(
      html`
        <img src=${logo} alt="" width="36" height="36" />
        <p role="alert">${msg('A new version is ready')}</p>
        <button class="primary" @click=${answers.accept}>${update}</button>
        <button class="dismiss" aria-label=${msg('Not now')} @click=${answers.dismiss}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 6l12 12M18 6L6 18" />
          </svg>
        </button>
      `,
      notice,
    );
  }
  usePageLocale();
  show();
  followLanguage(show);
  return notice;
}
