import { html } from 'lit';
import type { Page } from '../page.js';
import { heading, site } from './site.js';

export function unknownPage(): Page {
  return {
    title: 'Page not found',
    content: site(
      undefined,
      html`
        <main class="message">
          <img src="./icon.svg" alt="" width="128" height="128" />
          ${heading('Page not found')}
          <p>You hopped, and there was no lily pad. The games are one hop back.</p>
          <a class="button primary" href="#/">Back to the arcade</a>
        </main>
      `,
    ),
  };
}
