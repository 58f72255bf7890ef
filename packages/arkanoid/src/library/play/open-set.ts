import type { ArcadeCabinet, GameLink } from '@lilypad-arcade/cabinet';
import { describeStorageError } from '@lilypad-arcade/cabinet/menus';
import { OWN_SET, withStorage, type SetStanding } from '@lilypad-arcade/storage';
import { html, render, type TemplateResult } from 'lit';
import type { Options } from '../../rules/index.js';
import { levelName, setName } from '../../sets/wording.js';
import { lastReached, playableLevels, setQuery, type SetLevel } from '../playable.js';
import { SetSession } from './set-session.js';

interface OpenedSet extends SetStanding {
  name: string;
  levels: SetLevel[];
}

const NOT_HERE =
  'This set is not in your library. A set stays in the browser that imported it. You can still play the usual game.';
const NOTHING_TO_BREAK =
  'This set has no level with a brick to break. You can still play the usual game.';
const DELETED = 'This set is no longer in your library, so its runs are not saved.';
/** Storage refuses to look for a longer one. */
const MAX_ID_LENGTH = 200;

/** Has a cabinet play a set of the library, or say why it cannot. */
export async function openSet(cabinet: ArcadeCabinet, link: GameLink, id: string): Promise<void> {
  const panel = Object.assign(document.createElement('div'), { slot: 'start' });
  panel.style.cssText =
    'display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); align-items: center; gap: 0.5em; flex: 100%; min-width: 0';
  cabinet.prepend(panel);
  const set = await readSet(id).catch(
    (error: unknown) => `This set cannot be opened. ${describeStorageError(error)}`,
  );
  if (typeof set === 'string') {
    // The link's level was one of the set's.
    cabinet.removeAttribute('level');
    render(html`<p class="warning" role="alert">${set}</p>`, panel);
    return;
  }

  const { name } = set;
  const session = new SetSession({ ...set, id, rules: cabinet.game.rules, onChange: show });
  const { rounds } = session;
  const options: Partial<Options> = { rounds };
  Object.assign(cabinet, { options, mode: 'standard', storage: () => session.open() });
  cabinet.removeAttribute('fresh');
  cabinet.addEventListener('arcade-exit', leave);
  show();

  function show(): void {
    cabinet.localBest = session.localBest;
    const notice = html`<p class="warning" role="status">${DELETED}</p>`;
    render(session.gone ? notice : levelChoice(), panel);
  }

  function levelChoice(): TemplateResult {
    const start = cabinet.level ?? 1;
    const reached = lastReached(session.cleared, rounds.length);
    const choices = rounds.flatMap((round, index) =>
      index < reached || index + 1 === start
        ? html`<option value=${index + 1} .selected=${index + 1 === start}>
            ${index + 1}. ${levelName(round)}
          </option>`
        : [],
    );
    if (choices.length < 2)
      return html`<p class="note"><bdi>${name}</bdi> · Level ${start} of ${rounds.length}</p>`;
    return html`
      <p class="note"><bdi>${name}</bdi></p>
      <select aria-label="Start at level" @change=${choose}>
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
    location.hash = `${link.libraryRoute}?${setQuery(id).toString()}`;
  }
}

/** The set, or the sentence that says why there is none to play. */
async function readSet(id: string): Promise<OpenedSet | string> {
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
