import { lettering } from '@lilypad-arcade/cabinet';
import { describeStorageError } from '@lilypad-arcade/cabinet/menus';
import { withStorage, type ArcadeStorage } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, loadGame, type CatalogueEntry } from '../catalogue.js';
import type { Page } from '../page.js';
import { watchStorage } from '../watch-storage.js';
import { livePart } from './live-part.js';
import { runsChart } from './runs-chart.js';
import { heading, site } from './site.js';
import { countPlays, readStandings, type Standing } from './standings.js';
import { topTable } from './top-table.js';

/** How long the page waits for storage before it appears without its tables. */
const PATIENCE_MS = 300;

type Plays = ReadonlyMap<string, number>;

/** Every game's tables, kept up to date while other tabs play. */
export async function scoresPage(): Promise<Page> {
  const games = await Promise.all(CATALOGUE.map(loadGame));
  let standings: Standing[][] = [];
  let plays: Plays = new Map();
  const { element, show } = livePart(boards(standings, plays));
  const fail = (error: unknown): void => show(boards([], plays, error));

  const showTables = async ({ scores }: ArcadeStorage): Promise<void> => {
    standings = await Promise.all(games.map((game) => readStandings(scores, game)));
    show(boards(standings, plays));
  };
  // Counting passes over every run, so the tables do not wait for it.
  const showAll = async (storage: ArcadeStorage): Promise<void> => {
    await showTables(storage);
    plays = await countPlays(storage.scores, standings.flat());
    show(boards(standings, plays));
  };
  const refresh = oneAtATime(() => withStorage(showAll).catch(fail));

  await Promise.race([
    withStorage(showTables).catch(fail),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return {
    title: 'Scores',
    content: site('#/scores', html`<main class="page">${heading('Scores')}${element}</main>`),
    // Reading once more finds what came before the watch began, or says why it could not begin.
    mount: (signal) =>
      void watchStorage('scores', () => void refresh(), signal).then(refresh, refresh),
  };
}

/** However many calls come while the work is under way, they lead to one more round of it. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return latest;
    waiting = true;
    return (latest = latest.then(() => {
      waiting = false;
      return work();
    }));
  };
}

function boards(standings: readonly Standing[][], plays: Plays, error?: unknown): TemplateResult {
  return html`
    ${error ? html`<p class="warning" role="alert">Scores cannot be shown. ${describeStorageError(error)}</p>` : nothing}
    <div class="boards">
      ${CATALOGUE.map((entry, index) => board(entry, standings[index] ?? [], plays))}
    </div>
  `;
}

function board(
  entry: CatalogueEntry,
  standings: readonly Standing[],
  plays: Plays,
): TemplateResult {
  return html`
    <section class="card" .style=${`--accent: ${entry.accent}`}>
      <h2>${lettering(entry.title)}</h2>
      ${standings.map((standing) => standingOf(entry, standing, plays.get(standing.table.join())))}
      <a class="button" href="#/play/${entry.id}"
        >Play<span class="unseen"> ${entry.title}</span></a
      >
    </section>
  `;
}

function standingOf(
  entry: CatalogueEntry,
  { title, day, top, recent }: Standing,
  plays = 0,
): TemplateResult {
  const count = `${plays.toLocaleString('en-GB')} ${plays === 1 ? 'play' : 'plays'}${day ? ' today' : ''}`;
  return html`
    <div class="standing ${day ? 'daily' : ''}">
      <div>
        <h3>${title || 'Best runs'}</h3>
        ${plays > 0 ? html`<span class="note plays">${count}</span>` : nothing}
      </div>
      ${top.length > 0 ? topTable(`${entry.title} ${title}`, top) : html`<p class="note">No scores yet. The top spot is free.</p>`}
      ${recent.length > 1 ? runsChart(recent) : nothing}
    </div>
  `;
}
