import type { ArcadeCabinet, GameLink } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import { OWN_SET, withStorage, type SetStanding } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';
import { renderFor } from '../../language.js';
import type { Options } from '../../rules/index.js';
import { levelName, nameTag, nameText, setName, type Name } from '../../sets/names.js';
import { noteLeavingClick } from '../../sets/second-presses.js';
import { tell, type Sentence } from '../../sets/sentences.js';
import { lastReached, playableLevels, setQuery, type SetLevel } from '../playable.js';
import { SetSession } from './set-session.js';

interface OpenedSet extends SetStanding {
  name: Name;
  levels: SetLevel[];
}

const STILL_PLAYABLE = defineMessage('You can still play the usual game.');
const NOT_HERE = [
  defineMessage('This set is not in your library. A set stays in the browser that imported it.'),
  STILL_PLAYABLE,
];
const NOTHING_TO_BREAK = [
  defineMessage('This set has no level with a brick to break.'),
  STILL_PLAYABLE,
];
/** Storage refuses to look for a longer one. */
const MAX_ID_LENGTH = 200;

/** Has a cabinet play a set of the library, or say why it cannot. */
export async function openSet(cabinet: ArcadeCabinet, link: GameLink, id: string): Promise<void> {
  const panel = Object.assign(document.createElement('div'), { slot: 'start' });
  panel.style.cssText =
    'display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); align-items: center; gap: 0.5em; flex: 100%; min-width: 0';
  cabinet.prepend(panel);
  const set = await readSet(id).catch((error: unknown) => [
    defineMessage('This set cannot be opened.'),
    { storageError: error },
  ]);
  if (Array.isArray(set)) {
    // The link's level was one of the set's.
    cabinet.removeAttribute('level');
    renderFor(cabinet, panel, () => html`<p class="warning" role="alert">${tell(...set)}</p>`);
    return;
  }

  const { name } = set;
  const session = new SetSession({ ...set, id, rules: cabinet.game.rules, onChange: show });
  const { rounds } = session;
  const options: Partial<Options> = { rounds };
  Object.assign(cabinet, { options, mode: 'standard', storage: () => session.open() });
  cabinet.removeAttribute('fresh');
  cabinet.addEventListener('arcade-exit', leave);
  const renderPanel = renderFor(cabinet, panel, () =>
    session.gone ? deletedNotice() : levelChoice(),
  );
  show();

  function show(): void {
    cabinet.localBest = session.localBest;
    renderPanel();
  }

  function levelChoice(): TemplateResult {
    const start = cabinet.level ?? 1;
    const reached = lastReached(session.cleared, rounds.length);
    const choices = rounds.flatMap((round, index) =>
      index < reached || index + 1 === start
        ? html`<option value=${index + 1} .selected=${index + 1 === start}>
            ${index + 1}. ${nameText(levelName(round))}
          </option>`
        : [],
    );
    if (choices.length < 2)
      return html`<p class="note">
        ${nameTag(name)} · ${msg(str`Level ${start} of ${rounds.length}`)}
      </p>`;
    return html`
      <p class="note">${nameTag(name)}</p>
      <select aria-label=${msg('Start at level')} @change=${choose}>
        ${choices}
      </select>
    `;
  }

  function choose({ target }: Event): void {
    const level = Number((target as HTMLSelectElement).value);
    cabinet.level = level;
    if (level > 1) link.query.set('level', String(level));
    else link.query.delete('level');
    link.replaceQuery(link.query);
    show();
  }

  function leave(event: Event): void {
    if (!link.libraryRoute) return;
    event.stopPropagation();
    // Heard only if it was a click that led here, which has yet to leave the cabinet.
    cabinet.addEventListener('click', noteLeavingClick);
    location.hash = `${link.libraryRoute}?${setQuery(id).toString()}`;
  }
}

function deletedNotice(): TemplateResult {
  return html`<p class="warning" role="status">
    ${msg('This set is no longer in your library, so its runs are not saved.')}
  </p>`;
}

/** The set, or the sentences that say why there is none to play. */
async function readSet(id: string): Promise<OpenedSet | Sentence[]> {
  if (id === '' || id.length > MAX_ID_LENGTH) return NOT_HERE;
  const [set, levels, standing] = await withStorage(({ sets, levels: store }) =>
    Promise.all([
      sets.get('arkanoid', id),
      store.list('arkanoid', id),
      sets.standing('arkanoid', id),
    ]),
  );
  if (!set && id !== OWN_SET) return NOT_HERE;
  const playable = playableLevels(levels);
  return playable.length > 0
    ? { name: setName(set), levels: playable, ...standing }
    : NOTHING_TO_BREAK;
}
