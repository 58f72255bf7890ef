import { lettering } from '@lilypad-arcade/cabinet';
import { activeLocale, msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import type { Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { GAMES } from 'virtual:arcade/games';
import { dailyHistory } from './daily-history.js';
import { picker } from './picker.js';
import { runLinks } from './run-links.js';
import { runsChart } from './runs-chart.js';
import { pageEnd, type Standing, type Standings } from './standings.js';
import { tableTitle } from './tables.js';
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
  const title = entry ? translate(entry.title) : standings.game;

  const canWatch = ({ id }: Score): boolean => entry !== undefined && standings.recorded.has(id);
  const toRow = (run: Score, place?: number): Row => ({
    ...run,
    place,
    actions: canWatch(run) ? runLinks(standings.game, `device.${run.id}`, run) : undefined,
  });

  function table({ name, day, offset, rows, recent }: Standing): TemplateResult {
    const plays = standings.plays.get(name) ?? 0;
    const heading = tableTitle(standings.modes, name);
    const label = `${title} ${heading}`;
    const placed = rows.map((run, index) => toRow(run, offset + index + 1));
    const latest = recent
      .slice(0, LATEST_ROWS)
      .filter((run) => canWatch(run) && !rows.some(({ id }) => id === run.id))
      .map((run) => toRow(run));
    const choosePage = (start: number): void => {
      standings.offsets.set(name, start);
      chosen();
    };
    const chosenStart = standings.offsets.get(name) ?? 0;
    const pagePicker = (): TemplateResult =>
      picker({
        label: msg(str`Places in ${label}`, {
          desc: 'Ranks in a score table, whose title is the value.',
        }),
        steps: [msg('Higher places'), msg('Lower places')],
        options: pagesOf(plays),
        value: chosenStart,
        choose: choosePage,
      });
    return html`
      <div class="standing ${day ? 'daily' : ''}">
        <div class="caption">
          <h3>${heading || msg('Best runs')}</h3>
          ${plays > 0 ? html`<span class="note">${msg(str`${plays} {0, plural, one {play} other {plays}}`, { desc: 'How often a game was played.' })}</span>` : nothing}
        </div>
        ${plays > pageEnd(0) ? guard([standings, name, plays, chosenStart, activeLocale()], pagePicker) : nothing}
        ${rows.length > 0 ? topTable(label, placed) : html`<p class="note">${msg('No scores yet. The top spot is free.')}</p>`}
        ${
          latest.length > 0
            ? html`<p class="note latest">${msg('Other recent runs')}</p>
                ${topTable(msg(str`Recent runs: ${label}`), latest)}`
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
    ? html`<a class="button" href="#/play/${entry.id}" aria-label=${msg(str`Play ${title}`)}
        >${msg('Play')}</a
      >`
    : html`<p class="note">${msg('This game is not in this arcade.')}</p>`;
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
      <h2 translate=${entry ? nothing : 'no'}>${lettering(title)}</h2>
      ${
        everyone
          ? html`${play}
              <div class="sides">
                ${side(msg('Everyone'), everyone)}${side(msg('This device'), device)}
              </div>`
          : [device, play]
      }
    </section>
  `;
}

function pagesOf(plays: number): { value: number; text: string }[] {
  const pages = [];
  for (let start = 0; start < plays; start = pageEnd(start))
    pages.push({
      value: start,
      text: msg(str`Places ${start + 1}–${Math.min(pageEnd(start), plays)}`),
    });
  return pages;
}
