import { followLanguage } from './follow-language.js';
import { storedLanguage } from './language.js';

/** Tells each worker which languages to keep: the one that is shown, and the one of the next visit. */
export function keepLanguagesOffline(registration: ServiceWorkerRegistration): void {
  function tell(): void {
    const languages = [document.documentElement.lang, storedLanguage() ?? navigator.language];
    for (const worker of [registration.installing, registration.waiting, registration.active])
      worker?.postMessage({ type: 'KEEP_LANGUAGES', languages });
  }
  tell();
  followLanguage(tell);
  registration.addEventListener('updatefound', tell);
  addEventListener('online', tell);
}
