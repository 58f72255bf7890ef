import { formatList, inEnglish, msg, richMsg, str } from '@lilypad-arcade/cabinet/localize';
import { hashText } from '@lilypad-arcade/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { nameTag, nameText } from '../../sets/names.js';
import { levelCount } from '../../sets/wording.js';
import { editLink, playLink, type Routes } from './links.js';
import { progressBar } from './progress-bar.js';
import type { ShelfEntry } from './shelf.js';

const ACCENTS = ['#ff6fb5', '#4fd8ff', '#ffc94d', '#b79bff', '#ff9a5c', '#5fe8c0'];
const OWN_ACCENT = '#8cf06a';
const SMALL_PREVIEWS = 3;

/** A set's colour, which goes with its name. */
export function accentOf({ isOwn, name }: ShelfEntry): string {
  return (!isOwn && ACCENTS[hashText(inEnglish(name)) % ACCENTS.length]) || OWN_ACCENT;
}

/** One set on the shelf. `open` shows all its levels. */
export function card(entry: ShelfEntry, routes: Routes, open: () => void): TemplateResult {
  const { id, name, rounds, cleared, best, save } = entry;
  if (rounds.length === 0) return blankCard(entry, routes, open);
  const current = (save?.level ?? 1) - 1;
  const others = [...rounds.slice(current + 1), ...rounds.slice(0, current)];
  return html`
    <li class="set" data-id=${id} .style=${`--accent: ${accentOf(entry)}`}>
      <div class="sign">
        <h2 title=${nameText(name)}>${nameTag(name)}</h2>
        ${byline(entry)}
      </div>
      <div class="screens">
        ${[rounds[current], ...others.slice(0, SMALL_PREVIEWS)].map(
          (round) =>
            html`<arcade-arkanoid-preview .layout=${round?.layout}></arcade-arkanoid-preview>`,
        )}
      </div>
      <div class="standing">
        <p>${levelCount(rounds.length)}</p>
        <p class="best">${best > 0 ? msg(str`Your best ${best}`) : msg('No score yet')}</p>
        ${progressBar(msg('Levels cleared'), cleared.size, rounds.length)}
        <p class="note">${describeProgress(entry)}</p>
      </div>
      <div class="deck">
        <a
          class="button primary"
          href=${playLink(routes, entry, save?.start)}
          aria-label=${save ? msg(str`Continue ${name}`, { desc: 'The value is a set of levels' }) : msg(str`Play ${name}`)}
          >${save ? msg('Continue') : msg('Play')}</a
        >
        ${levelsButton(entry, open)}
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
        <h2 title=${nameText(name)}>${nameTag(name)}</h2>
      </div>
      <p class="blank note">
        ${isOwn ? msg('The levels that you paint in the editor appear here.') : msg('This set has no level with a brick to break.')}
      </p>
      <div class="deck">
        ${editor ? html`<a class="button" href=${editor}>${msg('Make a level')}</a>` : nothing}
        ${isOwn ? nothing : levelsButton(entry, open)}
      </div>
    </li>
  `;
}

function levelsButton({ name }: ShelfEntry, open: () => void): TemplateResult {
  return html`<button
    aria-label=${msg(str`Levels of ${name}`)}
    aria-haspopup="dialog"
    @click=${open}
  >
    ${msg('Levels')}
  </button>`;
}

/** Who made a set's levels. */
export function byline({ authors }: ShelfEntry): TemplateResult | typeof nothing {
  if (authors.length === 0) return nothing;
  const [first, second] = authors.map((author) => html`<bdi>${author}</bdi>`);
  const others = authors.length - 1;
  let words = richMsg(str`By ${first} and ${others} {1, plural, one {other} other {others}}`, {
    desc: 'The authors of a set',
  });
  if (others === 0) words = richMsg(str`By ${first}`);
  if (others === 1)
    words = richMsg(str`By ${first} and ${second}`, { desc: 'The authors of a set' });
  return html`<p class="authors note" title=${formatList(authors, { style: 'narrow' })}>
    ${words}
  </p>`;
}

function describeProgress({ rounds, cleared, save }: ShelfEntry): string {
  const tally = msg(str`${cleared.size} of ${rounds.length} cleared`, { desc: 'Levels of a set' });
  if (save) return [tally, msg(str`Paused in level ${save.level}`)].join(' · ');
  return cleared.size === rounds.length ? `★ ${tally}` : tally;
}
