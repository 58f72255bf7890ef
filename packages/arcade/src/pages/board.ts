import { lettering } from '@lilypad-arcade/cabinet';
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { dailyHistory } from './daily-history.js';
import { picker } from './picker.js';
import { runsChart } from './runs-chart.js';
import { pageEnd, type Standing, type Standings } from './standings.js';
import { topTable } from './top-table.js';

/** A game's card on the scores page. It calls `chosen` when the visitor picks another day or page. */
export function board(standings: Standings, chosen: () => void): TemplateResult {
  const entry = GAMES.find(({ id }) => id === standings.game);
  const title = entry?.title ?? standings.game;

  function table({ name, title: heading, day, offset, rows, recent }: Standing): TemplateResult {
    const plays = standings.plays.get(name) ?? 0;
    const label = `${title} ${heading}`;
    const pages = pagesOf(plays);
    const choosePage = (start: number): void => {
      standings.offsets.set(name, start);
      chosen();
    };
    return html`
      <div class="standing ${day ? 'daily' : ''}">
        <div class="caption">
          <h3>${heading || 'Best runs'}</h3>
          ${plays > 0 ? html`<span class="note">${plays.toLocaleString('en-GB')} ${plays === 1 ? 'play' : 'plays'}</span>` : nothing}
        </div>
        ${pages.length > 1 ? picker({ label: `Places in ${label}`, steps: ['Higher places', 'Lower places'], options: pages, value: standings.offsets.get(name) ?? 0, choose: choosePage }) : nothing}
        ${rows.length > 0 ? topTable(label, rows, offset) : html`<p class="note">No scores yet. The top spot is free.</p>`}
        ${recent.length > 1 ? runsChart(recent) : nothing}
      </div>
    `;
  }

  return html`
    <section class="card" .style=${entry ? `--accent: var(--site-card, ${entry.accent})` : ''}>
      <h2>${lettering(title)}</h2>
      ${standings.shown.filter(({ day }) => !day).map(table)}
      ${dailyHistory(title, standings, chosen)}
      ${standings.shown.filter(({ day }) => day).map(table)}
      ${entry ? html`<a class="button" href="#/play/${entry.id}">Play<span class="unseen"> ${title}</span></a>` : html`<p class="note">This game is not in this arcade.</p>`}
    </section>
  `;
}

function pagesOf(plays: number): { value: number; text: string }[] {
  const pages = [];
  for (let start = 0; start < plays; start = pageEnd(start))
    pages.push({ value: start, text: `Places ${start + 1}–${Math.min(pageEnd(start), plays)}` });
  return pages;
}
