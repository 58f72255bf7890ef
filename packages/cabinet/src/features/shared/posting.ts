import {
  isShareable,
  type EnteredRun,
  type RunManager,
  type SharedScores,
} from '@lilypad-arcade/runs';
import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { whileConnected } from '../../host/connection.js';
import type { CabinetHost } from '../../host/properties.js';
import { msg } from '../../localize.js';
import { readPlayerName } from '../../settings/read-player-name.js';
import type { SettingsStore } from '../../settings/store.js';
import { actionButton } from '../../ui/buttons.js';
import { warningNote } from '../../ui/warning.js';
import { browserSharedScores } from './connection.js';
import {
  describeDelivery,
  describeRefusal,
  describeServerError,
  describeSharing,
} from './messages.js';
import { sharedScoresPanel } from './panel.js';
import { watchPlayTaps } from './play-taps.js';
import { postingStyles } from './styles.js';

export interface PostingSetup {
  runs: RunManager;
  settings: { readonly store: SettingsStore };
  /** Whether the host names a server, and lets the cabinet store anything. */
  isWanted: () => boolean;
}

/** Asks the player whether to share their runs, hands those over, and shows what became of them. */
export class Posting {
  readonly styles: CSSResult = postingStyles;
  readonly #host: CabinetHost;
  readonly #setup: PostingSetup;
  readonly #isPlayTap: (click: MouseEvent) => boolean;
  #address: string | undefined;
  #shared: SharedScores | undefined;
  #listening: AbortController | undefined;
  /** The run that a yes would post. */
  #latest: EnteredRun | undefined;
  /** The run beside which the question is showing. */
  #asked: EnteredRun | undefined;
  /** A bad address, or an answer that could not be stored. */
  #error: unknown;

  constructor(host: CabinetHost, setup: PostingSetup) {
    this.#host = host;
    this.#setup = setup;
    this.#isPlayTap = watchPlayTaps(host, setup.runs);
    whileConnected(host, (signal) => {
      this.#follow();
      signal.addEventListener('abort', () => this.#follow());
    });
    host.addController({ hostUpdate: () => this.#follow() });
    setup.runs.subscribe((event) => {
      // It was on the panel that the player has just left.
      if (event.type === 'start' && event.from !== 'playing') this.#shared?.dismissRefusal();
    });
  }

  enter(run: EnteredRun): void {
    this.#follow();
    this.#latest = run;
    void this.#offer(run);
  }

  rename(id: string, name: string): void {
    this.#shared?.renameRun(id, name).catch(console.warn);
  }

  details(): unknown {
    const { phase, id } = this.#setup.runs;
    const delivery = phase === 'over' && this.#shared?.available && this.#shared.deliveryOf(id);
    if (!delivery) return nothing;
    const tone = ['refused', 'unsaved'].includes(delivery.state) ? 'warning' : delivery.state;
    return html`<p class="note delivery ${tone}" role="status">${describeDelivery(delivery)}</p>`;
  }

  notes(): unknown {
    const shared = this.#shared;
    const { phase, id } = this.#setup.runs;
    const run = this.#latest;
    const isOver = phase === 'over' && run?.id === id && isShareable(run);
    const asks = isOver && shared?.available && shared.consent === 'unasked';
    this.#asked = asks ? run : undefined;
    const refusal = shared?.refusal;
    return [
      asks ? this.#question(shared) : nothing,
      refusal && refusal.id !== id ? warningNote(describeRefusal(refusal.error)) : nothing,
      this.#error
        ? warningNote(`${msg('Scores are not being shared.')} ${describeServerError(this.#error)}`)
        : nothing,
    ];
  }

  settings(): unknown {
    const shared = this.#shared;
    return shared ? sharedScoresPanel({ shared, settings: this.#setup.settings.store }) : nothing;
  }

  /** Neither button is the panel's main one, so no key that is used in play can answer. */
  #question(shared: SharedScores): TemplateResult {
    const answer = (agreed: boolean) => () => void this.#answer(shared, agreed);
    const ignorePlayTap = {
      handleEvent: (click: MouseEvent) => this.#isPlayTap(click) && click.stopPropagation(),
      capture: true,
    };
    return html`
      <div class="consent" role="group" aria-labelledby="consent-title">
        <p class="note">
          <strong id="consent-title">${msg('Share your scores with everyone?')}</strong>
          ${describeSharing(shared)} ${msg('You can change this in Settings.')}
        </p>
        <div class="more" @click=${ignorePlayTap}>
          ${actionButton('keep-private', msg('No, thanks'), answer(false))}
          ${actionButton('share-scores', msg('Yes, share'), answer(true))}
        </div>
      </div>
    `;
  }

  async #answer(shared: SharedScores, agreed: boolean): Promise<void> {
    this.#error = undefined;
    await shared.answer(agreed).catch((error: unknown) => (this.#error = error));
    this.#host.requestUpdate();
  }

  /** A yes posts the run that the question was about, in whichever tab it was given. */
  #onSharedChange(): void {
    const run = this.#shared?.consent === 'yes' && this.#asked;
    if (run) {
      this.#asked = undefined;
      void this.#offer(run);
    }
    this.#host.requestUpdate();
  }

  async #offer(run: EnteredRun): Promise<void> {
    const shared = this.#shared;
    if (!shared) return;
    await shared.offer(run, await readPlayerName(this.#host, this.#setup.settings.store));
  }

  /** Keeps to the server that the host names now, and listens to it while the host is in a page. */
  #follow(): void {
    const host = this.#host;
    const address = this.#setup.isWanted() ? host.server : undefined;
    const changed = address !== this.#address;
    if (changed) {
      this.#address = address;
      this.#shared = this.#error = undefined;
      try {
        if (address) this.#shared = browserSharedScores(address);
      } catch (error) {
        this.#error = error;
      }
    }
    if (changed || !host.isConnected) this.#listening?.abort();
    if (!host.isConnected || this.#listening?.signal.aborted === false) return;
    this.#listening = new AbortController();
    this.#shared?.subscribe(() => this.#onSharedChange(), this.#listening.signal);
  }
}
