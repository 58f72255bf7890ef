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
import { columnsFor, machineTowards, signScale } from './hall-layout.js';
import { site } from './site.js';

const PLAY_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** The hall. It opens with focus on the game that was played last, or else on the first. */
export function menuPage(lastGame?: string): Page {
  const chosen = lastGame ?? GAMES[0]?.id;
  const columns = columnsFor(GAMES.length);
  const hasRows = GAMES.length > columns;
  const arrows = ['←', '→', ...(hasRows ? ['↑', '↓'] : [])].map((key) => html`<kbd>${key}</kbd> `);
  const choose = GAMES.length > 1 ? html`${arrows} choose ·` : '';
  return {
    content: site(
      '#/',
      html`
        <main
          class="hall ${GAMES.length > 3 ? 'many' : ''} ${hasRows ? 'rows' : ''}"
          data-games=${GAMES.length}
          .style=${`--columns: ${columns}`}
        >
          <h1 class="unseen">Pick a game</h1>
          <ul>
            ${GAMES.map((entry) => machine(entry, entry.id === chosen))}
          </ul>
          <p class="hint keyboard">${choose} <kbd>Enter</kbd> play</p>
          <p class="hint gamepad">${choose} <kbd>A</kbd> play · <kbd>B</kbd> back</p>
        </main>
      `,
    ),
    mount(signal) {
      const links = [...document.querySelectorAll<HTMLElement>('.machine')];
      if (lastGame) document.activeElement?.scrollIntoView({ block: 'nearest' });
      document.addEventListener('keydown', (event) => takeKey(links, event), { signal });
      afterPaint(() => switchOnInView(links, signal));
    },
  };
}

function machine({ id, title, accent, howTo }: GameManifest, chosen: boolean): TemplateResult {
  return html`
    <li .style=${`--accent: ${accent}; --fit: ${signScale(title)}`}>
      <a class="machine" href="#/play/${id}" ?data-first-focus=${chosen}>
        <h2 class="sign"><span dir="auto">${lettering(title)}</span></h2>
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
  const current = links.findIndex((link) => link === document.activeElement);
  const places = links.map((link) => link.parentElement ?? link);
  const next = machineTowards(places, current, event.code);
  const isOnAnotherControl = current < 0 && document.activeElement !== document.body;
  if (next === undefined && (!PLAY_KEYS.includes(event.code) || isOnAnotherControl)) return;
  event.preventDefault();
  if (next !== undefined) {
    links[next]?.focus({ preventScroll: true });
    links[next]?.scrollIntoView({ block: 'nearest' });
  } else if (!event.repeat) {
    // A key that repeats is still held from a game's Exit.
    links[Math.max(current, 0)]?.click();
  }
}

/** A game is not even fetched until its machine comes into view. */
function switchOnInView(links: HTMLElement[], signal: AbortSignal): void {
  if (signal.aborted) return;
  const observer = new IntersectionObserver((sightings) => {
    for (const [index, link] of links.entries()) {
      if (!sightings.some(({ target, isIntersecting }) => target === link && isIntersecting))
        continue;
      observer.unobserve(link);
      switchOn(GAMES[index], link, signal);
    }
  });
  for (const link of links) observer.observe(link);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** The hall works without either of these, so their failures only leave a gap. */
function switchOn(entry: GameManifest | undefined, link: HTMLElement, signal: AbortSignal): void {
  const canvas = link.querySelector('canvas');
  if (!entry || !canvas) return;
  playDemo(entry, canvas, signal).catch(console.warn);
  showStanding(entry, link).catch(console.warn);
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
