import { lettering } from '@lilypad-arcade/cabinet';
import { scoreTable } from '@lilypad-arcade/cabinet/menus';
import type { ArcadeStorage, Score } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';

import { CATALOGUE, loadGame, type CatalogueEntry } from '../catalogue.js';
import { modesOf } from '../modes.js';
import type { Page } from '../page.js';
import { withStorage } from '../with-storage.js';
import { heading, site } from './site.js';

const TABLE_ROWS = 10;

export async function scoresPage(): Promise<Page> {
  const boards = await withStorage((storage) =>
    Promise.all(CATALOGUE.map((entry) => board(storage, entry))),
  ).catch(
    (error: Error) =>
      html`<p class="warning" role="alert">Scores cannot be shown. ${error.message}</p>`,
  );
  return {
    title: 'Scores',
    content: site(
      '#/scores',
      html`<main class="page">
        ${heading('Scores')}
        <div class="boards">${boards}</div>
      </main>`,
    ),
  };
}

async function board({ scores }: ArcadeStorage, entry: CatalogueEntry): Promise<TemplateResult> {
  const tables = await Promise.all(
    modesOf(await loadGame(entry)).flatMap(({ id, label }) =>
      [false, true].map(async (slowed) => {
        const top = await scores.top(entry.id, scoreTable(id, { slowed }), TABLE_ROWS);
        if (slowed && top.length === 0) return nothing;
        const title = [label, slowed && 'Slowed'].filter(Boolean).join(' · ');
        return html`
          ${title ? html`<h3>${title}</h3>` : nothing}
          ${top.length > 0 ? table(`${entry.title} ${title}`, top) : html`<p class="note">No scores yet. The top spot is free.</p>`}
        `;
      }),
    ),
  );
  return html`
    <section class="card" .style=${`--accent: ${entry.accent}`}>
      <h2>${lettering(entry.title)}</h2>
      ${tables}
      <a class="button" href="#/play/${entry.id}"
        >Play<span class="unseen"> ${entry.title}</span></a
      >
    </section>
  `;
}

function table(label: string, top: readonly Score[]): TemplateResult {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'short' });
  return html`
    <table aria-label=${label}>
      <thead>
        <tr>
          <th><span class="unseen">Place</span></th>
          <th>Name</th>
          <th>Score</th>
          <th>Level</th>
          <th>Date</th>
        </tr>
      </thead>
      <tbody>
        ${top.map(
          ({ name, score, level, date }, index) => html`
            <tr>
              <td>${index + 1}</td>
              <td><bdi>${name}</bdi></td>
              <td>${score}</td>
              <td>${level}</td>
              <td>${dates.format(date)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
