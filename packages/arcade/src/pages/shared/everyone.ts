import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { describeServerError } from '@lilypad-arcade/cabinet/menus';
import { ScoreServerError, SharedTables, type SharedScores } from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { ModeName } from '../../modes.js';
import { oneAtATime } from '../one-at-a-time.js';
import { Removal } from './removal.js';
import { sharedColumn } from './column.js';

const POLL_MS = 3000;

export interface EveryoneSetup {
  games: readonly { id: string; title: string; modes: readonly ModeName[] }[];
  /** Whether a game's tables are worth reading again now. */
  isWatched: (game: string) => boolean;
  render: () => void;
}

/** The shared tables of the scores page, which follow the server while the page is visible. */
export class Everyone {
  readonly #shared: SharedScores;
  readonly #setup: EveryoneSetup;
  readonly #tables: readonly SharedTables[];
  readonly #removal: Removal;
  /** Nothing is shown or read before the server has had the chance to say that it has no tables. */
  #checked = false;
  #error: unknown;
  /** A busy server says how long to leave it alone. */
  #quietUntilMs = 0;
  #signal: AbortSignal | undefined;

  constructor(shared: SharedScores, setup: EveryoneSetup) {
    this.#shared = shared;
    this.#setup = setup;
    this.#tables = setup.games.map(({ id, modes }) => {
      const ids = modes.map((mode) => mode.id);
      return new SharedTables(shared, id, ids);
    });
    this.#removal = new Removal(shared, this.#changed);
  }

  get shown(): boolean {
    return this.#checked && this.#shared.available;
  }

  /** Reads what has changed on the server. It never rejects. */
  readonly refresh: () => Promise<void> = oneAtATime(async () => {
    const { isWatched, render } = this.#setup;
    if (!this.#checked || this.#error) await this.#shared.checkServer();
    this.#checked = true;
    if (!this.shown) return render();
    try {
      const revision = await this.#shared.client.revision();
      // One game at a time, so that twenty do not flood the server.
      for (const tables of this.#tables) {
        if (this.#signal?.aborted || (tables.shown && !isWatched(tables.game))) continue;
        const before = tables.shown;
        await tables.update(revision);
        if (tables.shown !== before) render();
      }
      if (!this.#error) return;
      this.#error = undefined;
      void this.#shared.send();
    } catch (error) {
      this.#error = error;
      const waitMs = error instanceof ScoreServerError ? (error.retryAfterMs ?? 0) : 0;
      this.#quietUntilMs = performance.now() + waitMs;
    }
    render();
  });

  follow(signal: AbortSignal): void {
    this.#signal = signal;
    const poll = (): unknown =>
      document.hidden || performance.now() < this.#quietUntilMs || this.refresh();
    const timer = setInterval(poll, POLL_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', poll, { signal });
    addEventListener('online', poll, { signal });
    this.#shared.subscribe(this.#setup.render, signal);
  }

  /** What the visitor should know of all the tables. */
  notes(): unknown {
    if (!this.shown) return nothing;
    const { consent, waitingCount } = this.#shared;
    const waiting =
      waitingCount === 1
        ? msg('One of your runs is waiting to be shared.')
        : msg(
            str`${waitingCount} of your runs {0, plural, one {is} other {are}} waiting to be shared.`,
          );
    return html`
      ${this.#error ? html`<p class="warning" role="status">${describeServerError(this.#error)} ${msg("Everyone's scores may be out of date.")}</p>` : nothing}
      ${waitingCount > 0 ? html`<p class="note" role="status">${waiting}</p>` : nothing}
      ${consent === 'no' ? html`<p class="note">${msg('Your scores stay on this device. You can share them from Settings.')}</p>` : nothing}
    `;
  }

  /** One game's shared tables. There are none for a game that is not in this arcade. */
  column(id: string): unknown {
    const game = this.#setup.games.find((each) => each.id === id);
    const tables = this.#tables.find((each) => each.game === id);
    if (!this.shown || !game || !tables) return undefined;
    const failed = this.#error !== undefined;
    return sharedColumn({ ...game, tables, failed, removal: this.#removal, chosen: this.#changed });
  }

  readonly #changed = (): Promise<void> => {
    this.#setup.render();
    return this.refresh();
  };
}
