import { lettering } from '@lilypad-arcade/cabinet';
import { opensAt } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';
import { afterPaint } from '../after-paint.js';
import { CATALOGUE, loadGame, type CatalogueEntry } from '../catalogue.js';
import { playDemo } from '../demo.js';
import { modesOf } from '../modes.js';
import type { Page } from '../page.js';
import { site } from './site.js';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export function menuPage(): Page {
  return {
    content: site(
      '#/',
      html`
        <main class="hall">
          <h1 class="unseen" tabindex="-1" data-first-focus>Pick a game</h1>
          <ul>
            ${CATALOGUE.map(machine)}
          </ul>
          <p class="hint keyboard"><kbd>←</kbd> <kbd>→</kbd> choose · <kbd>Enter</kbd> play</p>
          <p class="hint gamepad">
            <kbd>←</kbd> <kbd>→</kbd> choose · <kbd>A</kbd> play · <kbd>B</kbd> back
          </p>
        </main>
      `,
    ),
    mount(signal) {
      const links = [...document.querySelectorAll<HTMLElement>('.machine')];
      document.addEventListener('keydown', (event) => moveFocus(links, event), { signal });
      afterPaint(() => CATALOGUE.forEach((entry, index) => switchOn(entry, links[index], signal)));
    },
  };
}

function machine({ id, title, accent, howTo }: CatalogueEntry): TemplateResult {
  return html`
    <li .style=${`--accent: ${accent}`}>
      <a class="machine" href="#/play/${id}">
        <h2 class="sign">${lettering(title)}</h2>
        <div class="bezel"><canvas aria-hidden="true"></canvas></div>
        <div class="deck"><i class="stick"></i><span class="start">Play</span><i></i><i></i></div>
        <div class="base">
          <p>${howTo}</p>
          <p class="best"></p>
        </div>
      </a>
    </li>
  `;
}

function moveFocus(links: HTMLElement[], event: KeyboardEvent): void {
  const step = STEPS[event.code];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const current = links.findIndex((link) => link === document.activeElement);
  links.at(current < 0 ? 0 : (current + step) % links.length)?.focus();
}

/** The menu works without either of these, so their failures only leave a gap. */
function switchOn(entry: CatalogueEntry, link: HTMLElement | undefined, signal: AbortSignal): void {
  const canvas = link?.querySelector('canvas');
  if (!link || !canvas || signal.aborted) return;
  void Promise.allSettled([playDemo(entry, canvas, signal), showStanding(entry, link)]);
}

async function showStanding(entry: CatalogueEntry, link: HTMLElement): Promise<void> {
  const game = await loadGame(entry);
  const [mode] = modesOf(game);
  const [[top], saved] = await withStorage(({ scores, saves }) =>
    Promise.all([scores.top(entry.id, mode?.id ?? '', 1), saves.list(entry.id)]),
  );
  link.querySelector('.best')?.replaceChildren(top ? `Your best ${top.score}` : 'No score yet');
  if (saved.some((save) => opensAt(game.rules, {}, save)))
    link.querySelector('.start')?.replaceChildren('Continue');
}
