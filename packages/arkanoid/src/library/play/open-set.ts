import type { ArcadeCabinet, GameLink } from '@lilypad-arcade/cabinet';
import { defineMessage, msg } from '@lilypad-arcade/cabinet/localize';
import { preloadFeatures } from '@lilypad-arcade/cabinet/menus';
import { nextTask, OWN_SET, withStorage, type SetStanding } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';
import { renderFor } from '../../language.js';
import type { Options } from '../../rules/index.js';
import { setName, type Name } from '../../sets/names.js';
import { noteLeavingClick } from '../../sets/second-presses.js';
import { tell, type Sentence } from '../../sets/sentences.js';
import { lastReached, playableLevels, setQuery, type SetLevel } from '../playable.js';
import { createLevelChoice } from './level-choice.js';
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
  const reading = readSet(id).catch((error: unknown) => [
    defineMessage('This set cannot be opened.'),
    { storageError: error },
  ]);
  // The library's Continue must lead to the saved run, which only the features can open.
  const [set] = await Promise.all([reading, preloadFeatures()]);
  if (Array.isArray(set)) {
    // The link's level was one of the set's.
    cabinet.removeAttribute('level');
    renderFor(cabinet, panel, () => html`<p class="warning" role="alert">${tell(...set)}</p>`);
    return;
  }

  const { name } = set;
  // For a thousand levels, each of these steps is long.
  await nextTask();
  const session = new SetSession({ ...set, id, rules: cabinet.game.rules, onChange: show });
  await nextTask();
  const { rounds } = session;
  const options: Partial<Options> = { rounds };
  Object.assign(cabinet, { options, mode: 'standard', storage: () => session.open() });
  cabinet.removeAttribute('fresh');
  cabinet.addEventListener('arcade-exit', leave);
  const levelChoice = createLevelChoice({ name, rounds, choose, requestRender: show });
  const renderPanel = renderFor(cabinet, panel, () =>
    session.gone
      ? deletedNotice()
      : levelChoice(cabinet.level ?? 1, lastReached(session.cleared, rounds.length)),
  );
  show();

  function show(): void {
    cabinet.localBest = session.localBest;
    renderPanel();
  }

  function choose(level: number): void {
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
