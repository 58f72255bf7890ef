import { lettering } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, translate } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { SITE } from 'virtual:arcade/site';
import { signScale } from './hall-layout.js';

export const HAS_EDITOR = GAMES.some(({ loadEditor }) => loadEditor);
export const HAS_LIBRARY = GAMES.some(({ loadLibrary }) => loadLibrary);

const LINKS = [
  { href: '#/', label: defineMessage('Games') },
  { href: '#/scores', label: defineMessage('Scores') },
  ...(HAS_LIBRARY ? [{ href: '#/library', label: defineMessage('Library') }] : []),
  ...(HAS_EDITOR ? [{ href: '#/editor', label: defineMessage('Editor') }] : []),
  { href: '#/settings', label: defineMessage('Settings') },
];
/** The last word has a line of its own. */
const NAME_LINES = SITE.name.trim().split(/ +(?=\S+$)/);

/** The header and footer around every page but a game. `current` is the page's own link. */
export function site(current: string | undefined, content: TemplateResult): TemplateResult {
  return html`
    <div class="site">
      <header>
        <a class="logo" href="#/">
          <img src=${SITE.logo} alt="" width="64" height="64" />
          <span class="name" translate="no" .style=${`font-size: ${signScale(SITE.name)}em`}
            >${NAME_LINES.map((line) => html`<span dir="auto">${lettering(line)}</span> `)}</span
          >
        </a>
        <nav aria-label=${msg('Pages')}>
          ${LINKS.map(({ href, label }) => html`<a href=${href} aria-current=${href === current ? 'page' : 'false'}>${translate(label)}</a>`)}
        </nav>
      </header>
      ${content}
      <footer class="note">${SITE.footer && translate(SITE.footer)}</footer>
    </div>
  `;
}

/** A page's title. It takes focus, so that a screen reader starts there. */
export function heading(text: string): TemplateResult {
  return html`<h1 tabindex="-1" data-first-focus>${lettering(text)}</h1>`;
}
