import { msg } from '@lilypad-arcade/cabinet/localize';
import { clamp } from '@lilypad-arcade/geometry';
import { html, nothing, type TemplateResult } from 'lit';
import { levelName, nameTag } from '../../sets/names.js';
import { pageAt, pager } from '../../sets/pager.js';
import { tell, type Sentence } from '../../sets/sentences.js';
import type { SetLevel } from '../playable.js';
import { accentOf, byline } from './card.js';
import { inSlices } from './in-slices.js';
import { editLink, playLink, type Routes } from './links.js';
import type { ShelfEntry } from './shelf.js';

const LEVELS_PER_FRAME = 3;
/** A usual set fits on one page, and a page's last level can be shown at once. */
const PAGE_SIZE = 60;

/** What the dialog of one set shows, and what its buttons do. */
export interface SetDialogProps {
  entry: ShelfEntry;
  routes: Routes;
  /** Whether it shows its levels yet. */
  filled: boolean;
  /** The index of a level on the page that it shows. By default that is the last one reached. */
  around: number | undefined;
  /** It is asking whether to delete the set. */
  asking: boolean;
  /** Why the set was not deleted. */
  fault: Sentence | undefined;
  turn: (around: number) => void;
  ask: (asking: boolean) => void;
  remove: () => void;
  close: () => void;
}

/** The levels of a set. Each that has been reached is a link that starts there. */
export function setDialog(props: SetDialogProps): TemplateResult {
  const { entry, filled, asking, fault, turn, close } = props;
  const { rounds, reached } = entry;
  // Another tab may have deleted levels since the page was turned.
  const around = clamp(props.around ?? reached - 1, 0, Math.max(0, rounds.length - 1));
  const page = pageAt(around, PAGE_SIZE);
  const { first } = page;
  return html`
    <div class="sheet" .style=${`--accent: ${accentOf(entry)}`}>
      <header>
        <div>
          <h2 id="set-name">${nameTag(entry.name)}</h2>
          ${byline(entry)}
        </div>
        ${asking ? question(props) : actions(props)}
        <button class="close" @click=${close}>${msg('Close')}</button>
        ${pager(page, rounds.length, turn)}
        ${fault ? html`<p class="warning" role="alert">${msg('The set was not deleted.')} ${tell(fault)}</p>` : nothing}
      </header>
      <p class="note">
        ${msg('Start at any level that you have reached. Only a run from the first can be your best.')}
      </p>
      <ol class="levels" start=${first + 1}>
        ${inSlices({
          items: filled ? rounds.slice(first, first + PAGE_SIZE) : [],
          keyOf: (_, offset) => offset,
          template: (round, offset) => listItem(round, first + offset, props),
          slice: LEVELS_PER_FRAME,
          topic: first,
          needed: around - first,
        })}
      </ol>
    </div>
  `;
}

function actions({ entry, routes, ask }: SetDialogProps): TemplateResult {
  const editor = editLink(routes, entry);
  return html`
    ${editor ? html`<a class="button" href=${editor}>${msg('Edit')}</a>` : nothing}
    ${entry.isOwn ? nothing : html`<button class="ask" @click=${() => ask(true)}>${msg('Delete set')}</button>`}
  `;
}

function question({ ask, remove }: SetDialogProps): TemplateResult {
  return html`
    <div class="question" role="group" aria-labelledby="question">
      <p id="question" class="warning">
        ${msg('Delete this set, with its best score, its progress and its unfinished runs?')}
      </p>
      <button class="keep" @click=${() => ask(false)}>
        ${msg('Keep it', { desc: 'Declines to delete a set' })}
      </button>
      <button @click=${remove}>${msg('Yes, delete it', { desc: 'Agrees to delete a set' })}</button>
    </div>
  `;
}

function listItem(
  round: SetLevel,
  index: number,
  { entry, routes }: SetDialogProps,
): TemplateResult {
  const content = level(round, index, entry);
  if (index >= entry.reached) return html`<li class="locked">${content}</li>`;
  const kind = index + 1 === entry.reached ? 'latest' : '';
  return html`<li><a class=${kind} href=${playLink(routes, entry, index + 1)}>${content}</a></li>`;
}

function level(round: SetLevel, index: number, entry: ShelfEntry): TemplateResult {
  const { author, layout } = round;
  const standing =
    index < entry.reached || index + 1 === entry.save?.level
      ? ''
      : msg('Not reached', { desc: 'A mark on a level, up to 18 characters' });
  return html`
    <arcade-arkanoid-preview .layout=${layout}></arcade-arkanoid-preview>
    <span>${index + 1}. ${nameTag(levelName(round))}</span>
    <small class="note"><bdi>${author}</bdi></small>
    <b class="mark">${entry.cleared.has(round.id) ? msg('Cleared') : standing}</b>
  `;
}
