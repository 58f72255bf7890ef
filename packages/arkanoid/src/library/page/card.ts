import { hashText } from '@lilypad-arcade/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { figure, plural } from '../../sets/wording.js';
import { editLink, playLink, type Routes } from './links.js';
import { progressBar } from './progress-bar.js';
import type { ShelfEntry } from './shelf.js';

const ACCENTS = ['#ff6fb5', '#4fd8ff', '#ffc94d', '#b79bff', '#ff9a5c', '#5fe8c0'];
const OWN_ACCENT = '#8cf06a';
const SMALL_PREVIEWS = 3;

/** A set's colour, which goes with its name. */
export function accentOf({ isOwn, name }: ShelfEntry): string {
  return (!isOwn && ACCENTS[hashText(name) % ACCENTS.length]) || OWN_ACCENT;
}

/** One set on the shelf. `open` shows all its levels. */
export function card(entry: ShelfEntry, routes: Routes, open: () => void): TemplateResult {
  const { id, name, rounds, cleared, best, save } = entry;
  if (rounds.length === 0) return blankCard(entry, routes, open);
  const action = save ? 'Continue' : 'Play';
  const current = (save?.level ?? 1) - 1;
  const others = [...rounds.slice(current + 1), ...rounds.slice(0, current)];
  return html`
    <li class="set" data-id=${id} .style=${`--accent: ${accentOf(entry)}`}>
      <div class="sign">
        <h2 title=${name}><bdi>${name}</bdi></h2>
        ${byline(entry)}
      </div>
      <div class="screens">
        ${[rounds[current], ...others.slice(0, SMALL_PREVIEWS)].map(
          (round) =>
            html`<arcade-arkanoid-preview .layout=${round?.layout}></arcade-arkanoid-preview>`,
        )}
      </div>
      <div class="standing">
        <p>${plural(rounds.length, '1 level', '# levels')}</p>
        <p class="best">${best > 0 ? `Your best ${best}` : 'No score yet'}</p>
        ${progressBar('Levels cleared', cleared, rounds.length)}
        <p class="note">${describeProgress(entry)}</p>
      </div>
      <div class="deck">
        <a
          class="button primary"
          href=${playLink(routes, entry, save?.start)}
          aria-label="${action} ${name}"
          >${action}</a
        >
        <button aria-label="Levels of ${name}" aria-haspopup="dialog" @click=${open}>Levels</button>
      </div>
    </li>
  `;
}

function blankCard(entry: ShelfEntry, routes: Routes, open: () => void): TemplateResult {
  const { id, name, isOwn } = entry;
  const editor = editLink(routes, entry);
  return html`
    <li class="set ${isOwn ? 'unused' : ''}" data-id=${id} .style=${`--accent: ${accentOf(entry)}`}>
      <div class="sign">
        <h2 title=${name}><bdi>${name}</bdi></h2>
      </div>
      <p class="blank note">
        ${isOwn ? 'The levels that you paint in the editor appear here.' : 'This set has no level with a brick to break.'}
      </p>
      <div class="deck">
        ${editor ? html`<a class="button" href=${editor}>Make a level</a>` : nothing}
        ${isOwn ? nothing : html`<button aria-label="Levels of ${name}" aria-haspopup="dialog" @click=${open}>Levels</button>`}
      </div>
    </li>
  `;
}

/** Who made a set's levels. */
export function byline({ authors }: ShelfEntry): TemplateResult | typeof nothing {
  if (authors.length === 0) return nothing;
  const [first, second] = authors.map((author) => html`<bdi>${author}</bdi>`);
  let words = html`By ${first} and ${figure(authors.length - 1)} others`;
  if (authors.length === 1) words = html`By ${first}`;
  if (authors.length === 2) words = html`By ${first} and ${second}`;
  return html`<p class="authors note" title=${authors.join(', ')}>${words}</p>`;
}

function describeProgress({ rounds, cleared, save }: ShelfEntry): string {
  const tally = `${figure(cleared)} of ${figure(rounds.length)} cleared`;
  if (save) return `${tally} · Paused in level ${figure(save.level)}`;
  return cleared === rounds.length ? `★ ${tally}` : tally;
}
