import { lettering, type GameManifest } from '@lilypad-arcade/cabinet';
import { opensAt } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { html, render, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { afterPaint } from '../after-paint.js';
import { loadGame } from '../load-game.js';
import { playDemo } from '../demo.js';
import { modesOf } from '../modes.js';
import type { Page } from '../page.js';
import { readBestScore } from './best-score.js';
import { site } from './site.js';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const PLAY_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** The hall. It opens with focus on the game that was played last, or else on the first. */
export function menuPage(lastGame?: string): Page {
  const chosen = lastGame ?? GAMES[0]?.id;
  return {
    content: site(
      '#/',
      html`
        <main class="hall">
          <h1 class="unseen">Pick a game</h1>
          <ul>
            ${GAMES.map((entry) => machine(entry, entry.id === chosen))}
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
      if (lastGame) document.activeElement?.scrollIntoView({ block: 'nearest' });
      document.addEventListener('keydown', (event) => takeKey(links, event), { signal });
      afterPaint(() => GAMES.forEach((entry, index) => switchOn(entry, links[index], signal)));
    },
  };
}

function machine({ id, title, accent, howTo }: GameManifest, chosen: boolean): TemplateResult {
  return html`
    <li .style=${`--accent: ${accent}`}>
      <a class="machine" href="#/play/${id}" ?data-first-focus=${chosen}>
        <h2 class="sign">${lettering(title)}</h2>
        <div class="bezel"><canvas aria-hidden="true"></canvas></div>
        <div class="deck"><i class="stick"></i><span class="start">Play</span><i></i><i></i></div>
        <div class="base">
          <p class="how-to">${howTo}</p>
          <p class="best"></p>
        </div>
      </a>
    </li>
  `;
}

function takeKey(links: HTMLElement[], event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = STEPS[event.code];
  const current = links.findIndex((link) => link === document.activeElement);
  const isOnAnotherControl = current < 0 && document.activeElement !== document.body;
  if (!step && (!PLAY_KEYS.includes(event.code) || isOnAnotherControl)) return;
  event.preventDefault();
  if (step) links.at(current < 0 ? 0 : (current + step) % links.length)?.focus();
  // A key that repeats is still held from a game's Exit.
  else if (!event.repeat) links[Math.max(current, 0)]?.click();
}

/** The menu works without either of these, so their failures only leave a gap. */
function switchOn(entry: GameManifest, link: HTMLElement | undefined, signal: AbortSignal): void {
  const canvas = link?.querySelector('canvas');
  if (!link || !canvas || signal.aborted) return;
  void Promise.allSettled([playDemo(entry, canvas, signal), showStanding(entry, link)]);
}

/** A narrow plate would otherwise break a line inside a date. */
function unbrokenDates(title: string): unknown[] {
  return title
    .split(/(\d{4}-\d\d-\d\d)/)
    .map((part, index) => (index % 2 === 0 ? part : html`<time>${part}</time>`));
}

async function showStanding(entry: GameManifest, link: HTMLElement): Promise<void> {
  const game = await loadGame(entry);
  const [best, saved] = await withStorage(({ scores, saves }) =>
    Promise.all([readBestScore(scores, entry.id, modesOf(game)), saves.list(entry.id)]),
  );
  const plate = link.querySelector<HTMLElement>('.best');
  const table = best?.title && html`<small>${unbrokenDates(best.title)}</small>`;
  if (plate) render(best ? html`Your best ${best.score} ${table}` : 'No score yet', plate);
  if (saved.some((save) => opensAt(game.rules, {}, save)))
    link.querySelector('.start')?.replaceChildren('Continue');
}
