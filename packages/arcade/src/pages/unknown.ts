import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { html } from 'lit';
import { SITE } from 'virtual:arcade/site';
import type { Page } from '../page.js';
import { heading, site } from './site.js';

export function unknownPage(): Page {
  const title = (): string => msg('Page not found');
  return {
    title,
    content: () =>
      site(
        undefined,
        html`
          <main class="message">
            <img src=${SITE.logo} alt="" width="128" height="128" />
            ${heading(title())}
            <p>
              ${SITE.notFound ? translate(SITE.notFound) : msg('There is nothing at this address.')}
            </p>
            <a class="button primary" href="#/">${msg('Back to the arcade')}</a>
          </main>
        `,
      ),
  };
}
