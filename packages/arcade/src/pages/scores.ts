import { formatDate, msg, richMsg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { storageErrorTemplate, describeWait, everyMinute } from '@lilypad-arcade/cabinet/menus';
import { msUntilNextDay } from '@lilypad-arcade/runs';
import { nextTask, withStorage, type ArcadeStorage } from '@lilypad-arcade/storage';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { usePageLocale } from '../language.js';
import { loadEveryGame } from '../load-every-game.js';
import { modesOf } from '../modes.js';
import type { Page } from '../page.js';
import { watchStorage } from '../watch-storage.js';
import { board } from './board.js';
import { keepingFocus } from './keep-focus.js';
import { livePart } from './live-part.js';
import { loadShared } from './load-shared.js';
import { oneAtATime } from './one-at-a-time.js';
import { picker } from './picker.js';
import { heading, site } from './site.js';
import { Standings } from './standings.js';

/** How long the page waits for storage and the server before it appears without its tables. */
const PATIENCE_MS = 300;
/** With more games than this, the visitor can pick one instead of scrolling for it. With a server, two are enough. */
const FEW_GAMES = 4;

/** Every game's tables, kept up to date while other tabs play and days pass. */
export async function scoresPage(): Promise<Page> {
  const [loaded, shared] = await Promise.all([loadEveryGame(), loadShared()]);
  const games = GAMES.map(({ id, title }) => ({
    id,
    title,
    modes: modesOf(loaded.find(({ rules }) => rules.id === id)),
  }));
  const listed = games.map(({ id, modes }) => new Standings(id, modes));
  /** Games that this arcade does not have. A backup may bring their scores. */
  let others: Standings[] = [];
  let error: unknown;
  /** The id of the one game that is shown, or empty for all. */
  let only = '';

  const { element, show } = livePart(nothing);
  /** Given the one board that has changed, it leaves the others as they are. */
  const update = (changed?: Standings): void => {
    usePageLocale();
    keepingFocus(() => show(content(changed)));
  };
  const render = (): void => update();
  const isWatched = (game: string): boolean => GAMES.length <= FEW_GAMES || isNearView(game);
  const everyone = shared?.everyone({ games, isWatched, render });
  const content = (changed?: Standings): TemplateResult => html`
    ${error ? html`<p class="warning" role="alert">${msg('Scores cannot be shown.')} ${storageErrorTemplate(error)}</p>` : nothing}
    ${nextDaily()} ${everyone?.notes()}
    ${GAMES.length > (everyone?.shown ? 1 : FEW_GAMES) ? gamePicker(only, showOnly) : nothing}
    <div class="boards ${everyone?.shown ? 'shared' : ''}">
      ${[...listed, ...others].filter(({ game }) => !only || game === only).map((standings) => (changed && changed !== standings ? noChange : boardOf(standings)))}
    </div>
  `;
  const boardOf = (standings: Standings): TemplateResult =>
    board(standings, () => void showChosen(standings), everyone?.column(standings.game));
  const attempt = (work: (storage: ArcadeStorage) => Promise<unknown>): Promise<void> =>
    withStorage(work)
      .catch((cause: unknown) => (error = cause))
      .then(render);
  const forAll = (step: 'list' | 'read' | 'count'): Promise<void> =>
    attempt((storage) => Promise.all([...listed, ...others].map((each) => each[step](storage))));

  function showOnly(game: string): void {
    only = game;
    render();
    void everyone?.refresh();
  }
  const showRows = oneAtATime(() => forAll('read'));
  async function showChosen(changed?: Standings): Promise<void> {
    update(changed);
    await showRows();
    await forAll('count');
  }
  async function findOthers({ scores }: ArcadeStorage): Promise<void> {
    others = (await scores.listGames())
      .filter((id) => !listed.some(({ game }) => game === id))
      .map((id) => others.find(({ game }) => game === id) ?? new Standings(id, modesOf()));
  }
  const refresh = oneAtATime(async () => {
    error = undefined;
    await attempt(findOthers);
    await forAll('list');
    await showChosen();
  });

  const firstRead = Promise.all([showRows(), everyone?.refresh()]);
  await Promise.race([firstRead, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  // Rendering the tables and laying them out are each a long step.
  await nextTask();
  return {
    title: () => msg('Scores'),
    content() {
      render();
      return site('#/scores', html`<main class="page">${heading(msg('Scores'))}${element}</main>`);
    },
    mount(signal) {
      everyMinute(render, signal);
      everyone?.follow(signal);
      // Reading once more finds what came before the watch began, or says why it could not begin.
      void watchStorage(['scores'], () => void refresh(), signal).then(refresh, refresh);
    },
  };
}

/** Whether a game's card is on the screen, or less than a screen away. */
function isNearView(game: string): boolean {
  const box = document.querySelector(`.card[data-game="${game}"]`)?.getBoundingClientRect();
  return box !== undefined && box.bottom > -innerHeight && box.top < 2 * innerHeight;
}

function gamePicker(value: string, choose: (game: string) => void): TemplateResult {
  const games = GAMES.map(({ id, title }) => ({ value: id, text: translate(title) }));
  const options = [{ value: '', text: msg('All games') }, ...games];
  return picker({
    label: msg('Game'),
    steps: [msg('Previous game'), msg('Next game')],
    options,
    value,
    choose,
  });
}

function nextDaily(): TemplateResult {
  const now = Date.now();
  const time = formatDate(now + msUntilNextDay(now), { timeStyle: 'short' });
  const wait = html`<b>${describeWait()}</b>`;
  return html`<p class="next-daily" role="timer">
    ${richMsg(str`The next daily challenge starts in ${wait}, at ${time} your time.`)}
  </p>`;
}
