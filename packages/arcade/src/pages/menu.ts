import { lettering, type GameManifest } from '@lilypad-arcade/cabinet';
import { msg, richMsg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { keyCap } from '@lilypad-arcade/cabinet/menus';
import { html, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { afterPaint } from '../after-paint.js';
import { playDemo } from '../demo.js';
import type { Page } from '../page.js';
import type { BestScore } from './best-score.js';
import { columnsFor, machineTowards, signScale } from './hall-layout.js';
import { followPlates, type Plate } from './plates.js';
import { site } from './site.js';

const PLAY_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** The hall. It opens with focus on the game that was played last, or else on the first. */
export function menuPage(lastGame?: string): Page {
  const chosen = lastGame ?? GAMES[0]?.id;
  const columns = columnsFor(GAMES.length);
  const hasRows = GAMES.length > columns;
  const plates = new Map<GameManifest, Plate>();
  return {
    content: () =>
      site(
        '#/',
        html`
          <main
            class="hall ${GAMES.length > 3 ? 'many' : ''} ${hasRows ? 'rows' : ''}"
            data-games=${GAMES.length}
            .style=${`--columns: ${columns}`}
          >
            <h1 class="unseen">${msg('Pick a game')}</h1>
            <ul>
              ${GAMES.map((entry) => machine(entry, entry.id === chosen, plates.get(entry)))}
            </ul>
            ${hints(hasRows)}
          </main>
        `,
      ),
    mount(signal, redraw) {
      const links = [...document.querySelectorAll<HTMLElement>('.machine')];
      if (lastGame) document.activeElement?.scrollIntoView({ block: 'nearest' });
      document.addEventListener('keydown', (event) => takeKey(links, event), { signal });
      const readPlate = followPlates((entry, plate) => {
        plates.set(entry, plate);
        redraw();
      }, signal);
      // The hall works without either of these, so their failures only leave a gap.
      function switchOn(entry: GameManifest, canvas: HTMLCanvasElement): void {
        playDemo(entry, canvas, signal).catch(console.warn);
        readPlate(entry);
      }
      afterPaint(() => whenInView(links, switchOn, signal));
    },
  };
}

function hints(hasRows: boolean): TemplateResult {
  const key = (name: string): TemplateResult => html`${keyCap(name)} `;
  const arrows = html`<span dir="ltr"
    >${['←', '→', ...(hasRows ? ['↑', '↓'] : [])].map(key)}</span
  >`;
  const choose =
    GAMES.length > 1
      ? html`${richMsg(str`${arrows} choose`, { desc: 'A hint: what these keys do.' })} ·`
      : '';
  const play = (name: string): unknown =>
    richMsg(str`${key(name)} play`, { desc: 'A hint: what this key does.' });
  const back = richMsg(str`${key('B')} back`, { desc: 'A hint: what this key does.' });
  return html`
    <p class="hint keyboard">${choose} ${play(msg('Enter'))}</p>
    <p class="hint gamepad">${choose} ${play('A')} · ${back}</p>
  `;
}

function describeBest(best: BestScore | undefined): unknown {
  if (!best) return msg('No score yet');
  const table = best.title?.();
  return html`${msg(str`Your best ${best.score}`)} ${table && html`<small>${table}</small>`}`;
}

function machine(entry: GameManifest, chosen: boolean, plate?: Plate): TemplateResult {
  const { id, accent, howTo } = entry;
  const title = translate(entry.title);
  const start = plate?.canContinue ? msg('Continue') : msg('Play');
  return html`
    <li .style=${`--accent: ${accent}; --fit: ${signScale(title)}`}>
      <a class="machine" href="#/play/${id}" ?data-first-focus=${chosen}>
        <h2 class="sign"><span dir="auto">${lettering(title)}</span></h2>
        <div class="bezel"><canvas aria-hidden="true"></canvas></div>
        <div class="deck">
          <i class="stick"></i><span class="start" dir="auto">${start}</span><i></i><i></i>
        </div>
        <div class="base">
          <p class="how-to">${translate(howTo)}</p>
          <p class="best">${plate && describeBest(plate.best)}</p>
        </div>
      </a>
    </li>
  `;
}

function takeKey(links: HTMLElement[], event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const current = links.findIndex((link) => link === document.activeElement);
  const places = links.map((link) => link.parentElement ?? link);
  const next = machineTowards(places, current, event.code, document.dir);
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
function whenInView(
  links: HTMLElement[],
  switchOn: (entry: GameManifest, canvas: HTMLCanvasElement) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const observer = new IntersectionObserver((sightings) => {
    for (const [index, link] of links.entries()) {
      if (!sightings.some(({ target, isIntersecting }) => target === link && isIntersecting))
        continue;
      observer.unobserve(link);
      const [entry, canvas] = [GAMES[index], link.querySelector('canvas')];
      if (entry && canvas) switchOn(entry, canvas);
    }
  });
  for (const link of links) observer.observe(link);
  signal.addEventListener('abort', () => observer.disconnect());
}
