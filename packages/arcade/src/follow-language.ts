import { usePageLocale } from './language.js';

/** Calls back whenever the page's language has been set, until `signal` aborts. */
export function followLanguage(listener: () => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const observer = new MutationObserver(() => {
    usePageLocale();
    listener();
  });
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal?.addEventListener('abort', () => observer.disconnect());
}
