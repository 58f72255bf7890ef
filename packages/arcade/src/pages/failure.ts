import { lettering } from '@lilypad-arcade/cabinet';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { html } from 'lit';
import type { Page } from '../page.js';

/** Shown when a page's code does not arrive. */
export function failurePage(error: unknown): Page {
  console.warn('A page did not load.', error);
  // A browser may remember a failed import for the life of the page, so a retry reloads.
  const retry = (): void => location.reload();
  return {
    title: () => msg('Did not load'),
    mount: (signal) =>
      void import('./failure-gamepad.js').then(
        ({ retryByGamepad }) => retryByGamepad(retry, signal),
        console.warn,
      ),
    content: () => html`
      <main class="message">
        <h1>${lettering(msg('Out of order'))}</h1>
        <p role="alert">${msg('This page failed to load. Check your connection and try again.')}</p>
        ${import.meta.env.DEV ? html`<p class="warning">${String(error)}</p>` : ''}
        <button class="primary" data-first-focus @click=${retry}>${msg('Retry')}</button>
        <a class="button" href="#/">${msg('Back to the arcade')}</a>
      </main>
    `,
  };
}
