import { lettering } from '@lilypad-arcade/cabinet';
import { html, type TemplateResult } from 'lit';

const LINKS = [
  { href: '#/', label: 'Games' },
  { href: '#/scores', label: 'Scores' },
  { href: '#/editor', label: 'Editor' },
  { href: '#/settings', label: 'Settings' },
];

/** The header and footer around every page but a game. `current` is the page's own link. */
export function site(current: string | undefined, content: TemplateResult): TemplateResult {
  return html`
    <div class="site">
      <header>
        <a class="logo" href="#/">
          <img src="./icon.svg" alt="" width="64" height="64" />
          <span>${lettering('Lilypad')} ${lettering('Arcade')}</span>
        </a>
        <nav aria-label="Pages">
          ${LINKS.map(({ href, label }) => html`<a href=${href} aria-current=${href === current ? 'page' : 'false'}>${label}</a>`)}
        </nav>
      </header>
      ${content}
      <footer class="note">
        Free and open source. Not affiliated with the owners of Frogger or Arkanoid.
      </footer>
    </div>
  `;
}

/** A page's title. It takes focus, so that a screen reader starts there. */
export function heading(text: string): TemplateResult {
  return html`<h1 tabindex="-1" data-first-focus>${lettering(text)}</h1>`;
}
