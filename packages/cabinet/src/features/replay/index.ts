import { TICKS_PER_SECOND, type Snapshot } from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';
import {
  keepSnapshots,
  packRun,
  UNNAMED,
  type RivalRun,
  type RunEvent,
  type RunManager,
  type SharedRun,
} from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing } from 'lit';
import type { Feature } from '../../feature.js';
import { whileConnected } from '../../host/connection.js';
import type { CabinetHost } from '../../host/properties.js';
import type { Intent } from '../../input/intents.js';
import { defineMessage, msg, translate, type Message } from '../../localize.js';
import { actionButton } from '../../ui/buttons.js';
import { showsStartScreen } from '../../ui/choices.js';
import { sourceIn } from '../link-source.js';
import { loadingTemplate, replayBarTemplate } from './bar.js';
import { takeFiles } from './file-opening.js';
import { ReplayPlayer, type PlayerSetup } from './player.js';
import { createReel, type Reel } from './reel.js';
import { replayStyles } from './styles.js';

const LAST_MOMENTS_TICKS = 4 * TICKS_PER_SECOND;
const LAST_MOMENTS_SPEED = 0.5;
const NOT_LOADED = defineMessage('Part of the game did not load. Reload the page to try again.');

interface ReplaySetup extends PlayerSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
  /** Sets up a race against the run of a SOURCE, which has been played already. */
  race: (source: string, run: RivalRun) => void;
}

/** A replay that is on the screen. */
interface Showing {
  player: ReplayPlayer;
  /** There is none for a run without a record. */
  run: SharedRun | undefined;
  /** Only a run from elsewhere has one. */
  caption?: () => unknown;
  /** Only a run that can be raced has one. */
  race?: (() => void) | undefined;
  /** What came of sharing it. */
  shared?: () => unknown;
}

/** Shows a run again from its record: the one that has just ended, or that of a link or a file. */
export class Replay implements Feature {
  readonly styles = replayStyles;
  readonly #host: CabinetHost;
  readonly #setup: ReplaySetup;
  readonly #fileButton: () => unknown;
  /** With these, the last moments of a long run need not be played from its start. */
  readonly #snapshots: () => readonly Snapshot[];
  #loading: { share: number; cancel: AbortController } | undefined;
  #showing: Showing | undefined;
  #refusal: Message | undefined;
  #link: string | undefined;

  constructor(host: CabinetHost, setup: ReplaySetup) {
    this.#host = host;
    this.#setup = setup;
    this.#fileButton = takeFiles(host, (file) => void this.#watch(file));
    this.#snapshots = keepSnapshots(setup.runs, { everyTicks: LAST_MOMENTS_TICKS, count: 2 });
    // Whoever has pressed Play before this code arrived is left to play.
    if (setup.runs.phase === 'playing') this.#link = host.link ?? location.hash;
    setup.runs.subscribe((event) => this.#follow(event));
    host.addController({ hostUpdate: () => this.#readLink() });
    whileConnected(host, (signal) =>
      signal.addEventListener('abort', () => {
        // A cabinet that is moved in its page opens its link's replay again.
        if (this.#loading ?? this.#showing?.caption) this.#link = undefined;
        this.#stop();
      }),
    );
  }

  get running(): boolean {
    return this.#showing?.player.running ?? false;
  }

  get screen(): string | undefined {
    return (this.#showing ?? this.#loading) && 'replaying';
  }

  details(): unknown {
    return this.#refusal
      ? html`<p class="warning" role="alert">${translate(this.#refusal)}</p>`
      : nothing;
  }

  buttons(): unknown {
    const { runs } = this.#setup;
    if (showsStartScreen(this.#host.game, runs)) return this.#fileButton();
    if (runs.phase !== 'over') return nothing;
    return [
      actionButton('last-seconds', msg('Last seconds'), () =>
        this.#watchOwn(LAST_MOMENTS_TICKS, LAST_MOMENTS_SPEED),
      ),
      actionButton('replay', msg('Watch replay'), () => this.#watchOwn(Infinity, 1)),
    ];
  }

  layer(): unknown {
    const showing = this.#showing;
    const close = (): void => this.#close();
    if (!showing) return this.#loading ? loadingTemplate(this.#loading.share, close) : nothing;
    const { player, run, caption, race, shared } = showing;
    return replayBarTemplate(player, {
      caption: caption?.(),
      shared: shared?.(),
      close,
      share: run && (() => void this.#share(showing, run)),
      race,
    });
  }

  /** While a replay shows, keys and buttons work it instead of the screen behind it. */
  intercept(intent: Intent): boolean {
    if (!this.screen || intent === 'fullscreen') return false;
    if (intent === 'escape' || intent === 'back') this.#close();
    if (intent === 'proceed' || intent === 'pause') this.#showing?.player.toggle();
    return true;
  }

  #readLink(): void {
    const host = this.#host;
    const link = host.link ?? location.hash;
    if (link === this.#link || !host.isConnected) return;
    this.#link = link;
    this.#refusal = undefined;
    const source = sourceIn(link, 'watch');
    if (source !== undefined) void this.#watch(source);
    // A host that takes a replay away means it. The page's `#` may only have moved to an anchor.
    else if (host.link !== undefined || sourceIn(link, 'race')) this.#stop();
  }

  #follow({ type }: RunEvent): void {
    const { runs, renderer } = this.#setup;
    const showing = this.#showing;
    if (type === 'start' || type === 'resume') this.#refusal = undefined;
    const isOwnGone = showing && !showing.caption && runs.phase !== 'over';
    if (runs.phase === 'playing' || runs.error || isOwnGone) this.#stop();
    // The start screen behind a replay is made anew on a resize, and takes the canvas.
    else if (showing && (type === 'prepare' || type === 'restore')) renderer.show(showing.player);
  }

  #watchOwn(ticksBeforeEnd: number, speed: number): void {
    const { runs, settings } = this.#setup;
    const record = runs.run?.record();
    const reel = runs.guard(
      () => runs.run && this.#reelOf(record ?? runs.run.replay(), this.#snapshots()),
    );
    if (!reel) return;
    const name = settings.values.playerName || UNNAMED;
    const player = this.#show(reel, { run: record && { name, record, day: runs.terms.day } });
    player.speed = speed;
    player.seekSoon(reel.playback.lastTick - ticksBeforeEnd);
  }

  async #watch(source: string | Blob): Promise<void> {
    const host = this.#host;
    const { runs } = this.#setup;
    runs.pause();
    this.#stop();
    const loading = (this.#loading = { share: 0, cancel: new AbortController() });
    this.#refusal = undefined;
    host.requestUpdate();
    const loaded = await import('./watch.js').catch(console.warn);
    const outcome = await loaded?.prepareToWatch(host, source, {
      signal: loading.cancel.signal,
      onProgress(share) {
        loading.share = share;
        host.requestUpdate();
      },
    });
    if (loading !== this.#loading) return;
    this.#stop();
    if (!outcome || 'refusal' in outcome) {
      this.#refusal = outcome ? outcome.refusal : NOT_LOADED;
      return;
    }
    const { run, snapshots, caption, fair } = outcome;
    if (runs.phase !== 'ready') runs.prepare();
    if (runs.error) return;
    const race = fair ? () => this.#race(source, run, snapshots) : undefined;
    this.#show(this.#reelOf(run.record, snapshots), { run, caption, race }).seek(0);
  }

  #race(source: string | Blob, run: SharedRun, snapshots: readonly Snapshot[]): void {
    this.#close();
    try {
      this.#setup.race(source instanceof Blob ? packRun(run) : source, { ...run, snapshots });
    } catch {
      this.#refusal = defineMessage('This run is too long to race.');
    }
  }

  #reelOf(source: Parameters<typeof createReel>[0], snapshots: readonly Snapshot[]): Reel {
    const { game, renderRoot } = this.#host;
    const playArea = (): Size | undefined => {
      const canvas = game.world === 'fill' ? renderRoot.querySelector('canvas') : null;
      return canvas ? { width: canvas.clientWidth, height: canvas.clientHeight } : undefined;
    };
    return createReel(source, { rules: game.rules, playArea, snapshots });
  }

  #show(reel: Reel, about: Omit<Showing, 'player'>): ReplayPlayer {
    const host = this.#host;
    const player = new ReplayPlayer(host, this.#setup, reel);
    this.#showing = { ...about, player };
    player.running = true;
    // Safari lets a click copy text only if no download lies between the two.
    import('./share.js').catch(console.warn);
    void host.updateComplete.then(() => {
      // A link in an embedded game must not take the keys from its page.
      if (!host.matches(':focus-within')) return;
      host.renderRoot.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    });
    return player;
  }

  async #share(showing: Showing, run: SharedRun): Promise<void> {
    const loaded = await import('./share.js').catch(console.warn);
    showing.shared = loaded
      ? await loaded.shareRun(this.#host, run)
      : () => html`<p class="note warning shared" role="alert">${translate(NOT_LOADED)}</p>`;
    this.#host.requestUpdate();
  }

  #close(): void {
    this.#host.focus({ preventScroll: true });
    this.#stop();
  }

  #stop(): void {
    if (!this.screen) return;
    const player = this.#showing?.player;
    this.#loading?.cancel.abort();
    this.#loading = this.#showing = undefined;
    this.#host.requestUpdate();
    if (!player) return;
    player.close();
    this.#setup.renderer.show();
  }
}
