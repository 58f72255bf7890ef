import { describeStorageError, describeWait, everyMinute } from '@lilypad-arcade/cabinet/menus';
import { msUntilNextDay } from '@lilypad-arcade/runs';
import { withStorage, type ScoreStore } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { loadEveryGame } from '../load-every-game.js';
import { modesOf } from '../modes.js';
import type { Page } from '../page.js';
import { watchStorage } from '../watch-storage.js';
import { board } from './board.js';
import { livePart } from './live-part.js';
import { picker } from './picker.js';
import { heading, site } from './site.js';
import { Standings } from './standings.js';

/** How long the page waits for storage before it appears without its tables. */
const PATIENCE_MS = 300;
/** With more games than this, the visitor can pick one instead of scrolling for it. */
const FEW_GAMES = 4;

/** Every game's tables, kept up to date while other tabs play and days pass. */
export async function scoresPage(): Promise<Page> {
  const games = await loadEveryGame();
  const listed = GAMES.map(
    ({ id }) => new Standings(id, modesOf(games.find(({ rules }) => rules.id === id))),
  );
  /** Games that this arcade does not have. A backup may bring their scores. */
  let others: Standings[] = [];
  let error: unknown;
  /** The id of the one game that is shown, or empty for all. */
  let only = '';

  const { element, show } = livePart(nothing);
  const render = (): void =>
    show(html`
      ${error ? html`<p class="warning" role="alert">Scores cannot be shown. ${describeStorageError(error)}</p>` : nothing}
      ${nextDaily()} ${GAMES.length > FEW_GAMES ? gamePicker(only, showOnly) : nothing}
      <div class="boards">
        ${[...listed, ...others].filter(({ game }) => !only || game === only).map((standings) => board(standings, () => void showChosen()))}
      </div>
    `);
  const attempt = (work: (scores: ScoreStore) => Promise<unknown>): Promise<void> =>
    withStorage(({ scores }) => work(scores))
      .catch((cause: unknown) => (error = cause))
      .then(render);
  const forAll = (step: 'list' | 'read' | 'count'): Promise<void> =>
    attempt((scores) => Promise.all([...listed, ...others].map((each) => each[step](scores))));

  function showOnly(game: string): void {
    only = game;
    render();
  }
  const showRows = oneAtATime(() => forAll('read'));
  async function showChosen(): Promise<void> {
    render();
    await showRows();
    await forAll('count');
  }
  async function findOthers(scores: ScoreStore): Promise<void> {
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

  render();
  await Promise.race([showRows(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return {
    title: 'Scores',
    content: site('#/scores', html`<main class="page">${heading('Scores')}${element}</main>`),
    mount(signal) {
      everyMinute(render, signal);
      // Reading once more finds what came before the watch began, or says why it could not begin.
      void watchStorage('scores', () => void refresh(), signal).then(refresh, refresh);
    },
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

function gamePicker(value: string, choose: (game: string) => void): TemplateResult {
  const games = GAMES.map(({ id, title }) => ({ value: id, text: title }));
  const options = [{ value: '', text: 'All games' }, ...games];
  return picker({ label: 'Game', steps: ['Previous game', 'Next game'], options, value, choose });
}

function nextDaily(): TemplateResult {
  const now = Date.now();
  const time = new Date(now + msUntilNextDay(now)).toLocaleTimeString([], { timeStyle: 'short' });
  return html`<p class="next-daily" role="timer">
    The next daily challenge starts in <b>${describeWait()}</b>, at ${time} your time.
  </p>`;
}
