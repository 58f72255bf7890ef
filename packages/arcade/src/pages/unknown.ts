import { html } from 'lit';
import { SITE } from 'virtual:arcade/site';
import type { Page } from '../page.js';
import { heading, site } from './site.js';

export function unknownPage(): Page {
  return {
    title: 'Page not found',
    content: site(
      undefined,
      html`
        <main class="message">
          <img src=${SITE.logo} alt="" width="128" height="128" />
          ${heading('Page not found')}
          <p>${SITE.notFound ?? 'There is nothing at this address.'}</p>
          <a class="button primary" href="#/">Back to the arcade</a>
        </main>
      `,
    ),
  };
}
