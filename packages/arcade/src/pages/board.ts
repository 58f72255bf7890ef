import { lettering } from '@lilypad-arcade/cabinet';
import type { Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { dailyHistory } from './daily-history.js';
import { picker } from './picker.js';
import { runLinks } from './run-links.js';
import { runsChart } from './runs-chart.js';
import { pageEnd, type Standing, type Standings } from './standings.js';
import { topTable, type Row } from './top-table.js';

/** How many of a table's latest runs are listed below it, if they are not in it. */
const LATEST_ROWS = 5;

/**
 * A game's card on the scores page, with `everyone`'s tables if a server has any. It calls `chosen`
 * when the visitor picks another day or page.
 */
export function board(
  standings: Standings,
  chosen: () => void,
  everyone?: unknown,
): TemplateResult {
  const entry = GAMES.find(({ id }) => id === standings.game);
  const title = entry?.title ?? standings.game;

  const canWatch = ({ id }: Score): boolean => entry !== undefined && standings.recorded.has(id);
  const toRow = (run: Score, place?: number): Row => ({
    ...run,
    place,
    actions: canWatch(run) ? runLinks(standings.game, `device.${run.id}`, run) : undefined,
  });

  function table({ name, title: heading, day, offset, rows, recent }: Standing): TemplateResult {
    const plays = standings.plays.get(name) ?? 0;
    const label = `${title} ${heading}`;
    const pages = pagesOf(plays);
    const placed = rows.map((run, index) => toRow(run, offset + index + 1));
    const latest = recent
      .slice(0, LATEST_ROWS)
      .filter((run) => canWatch(run) && !rows.some(({ id }) => id === run.id))
      .map((run) => toRow(run));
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
        ${rows.length > 0 ? topTable(label, placed) : html`<p class="note">No scores yet. The top spot is free.</p>`}
        ${
          latest.length > 0
            ? html`<p class="note latest">Other recent runs</p>
                ${topTable(`Recent runs: ${label}`, latest)}`
            : nothing
        }
        ${recent.length > 1 ? runsChart(recent) : nothing}
      </div>
    `;
  }

  const device = html`
    ${standings.shown.filter(({ day }) => !day).map(table)}
    ${dailyHistory(title, standings, chosen)} ${standings.shown.filter(({ day }) => day).map(table)}
  `;
  const play = entry
    ? html`<a class="button" href="#/play/${entry.id}"
        >Play<span class="unseen"> ${title}</span></a
      >`
    : html`<p class="note">This game is not in this arcade.</p>`;
  const side = (name: string, content: unknown): TemplateResult => html`
    <section class="side" tabindex="-1" aria-label="${title}: ${name}">
      <h3>${name}</h3>
      ${content}
    </section>
  `;
  return html`
    <section
      class="card"
      data-game=${standings.game}
      .style=${entry ? `--accent: var(--site-card, ${entry.accent})` : ''}
    >
      <h2>${lettering(title)}</h2>
      ${
        everyone
          ? html`${play}
              <div class="sides">${side('Everyone', everyone)}${side('This device', device)}</div>`
          : [device, play]
      }
    </section>
  `;
}

function pagesOf(plays: number): { value: number; text: string }[] {
  const pages = [];
  for (let start = 0; start < plays; start = pageEnd(start))
    pages.push({ value: start, text: `Places ${start + 1}–${Math.min(pageEnd(start), plays)}` });
  return pages;
}
