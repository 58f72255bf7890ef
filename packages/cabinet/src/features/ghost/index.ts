import { RecordError } from '@lilypad-arcade/engine';
import {
  Race,
  ReplayError,
  type Challenge,
  type GatedRunManager,
  type Persistence,
  type RivalRun,
} from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { Feature } from '../../feature.js';
import type { Game } from '../../game.js';
import type { CabinetHost } from '../../host/properties.js';
import { msg, richMsg, str } from '../../localize.js';
import type { Renderer } from '../../rendering/renderer.js';
import type { Looks } from '../../settings/values.js';
import { choiceButton, offersChoices } from '../../ui/choices.js';
import { warningNote } from '../../ui/warning.js';
import { nameTemplate } from '../player-name.js';
import { loadRun } from '../run-source.js';
import { watchBestRun } from './best-run.js';
import { gapStyles, gapTemplate } from './gap.js';
import { GhostLayer } from './ghost-layer.js';
import { describeRaceError } from './messages.js';

/** Digits cannot be read any faster, and each change costs a render. */
const MIN_TICKS_BETWEEN_GAPS = 4;

interface RacingSetup {
  game: Game;
  runs: GatedRunManager;
  link: { readonly races: readonly string[]; readonly rival: Challenge | undefined };
  settings: { readonly looks: Looks };
  renderer: Pick<Renderer, 'onScene' | 'showsRealRun' | 'draw'>;
  persistence: Pick<Persistence, 'top' | 'resumable' | 'resumeSave'>;
}

interface Racing extends Feature {
  /** The race has its own word on the link, in place of the challenge's. */
  readonly speaksForLink: boolean;
  /** The rival is the run that its own button offers. */
  readonly isOwnBest: boolean;
  /** The mark that shows the gap in points. */
  gap(): unknown;
  /** Sets up a race against the run of a SOURCE, which has been played already. */
  open: (source: string, run: RivalRun) => void;
}

/** Races a ghost: that of the link, or of the player's best run. */
export function racing(host: CabinetHost, setup: RacingSetup): Racing {
  const { game, runs, link, renderer, persistence } = setup;
  const layer = new GhostLayer(host, setup);
  const bestSource = watchBestRun(host, persistence);
  /** The game of the run that was loaded last. */
  let loadedGame: string | undefined;
  /** The run of a replay that is about to be raced. */
  let watched: { source: string; run: RivalRun } | undefined;
  let linked: readonly string[] | undefined;
  let shown = { tick: 0, standing: '' };

  const race = new Race({
    runs,
    load,
    onChosen(source) {
      const save = runs.phase === 'ready' && persistence.resumable;
      if (!save) return;
      // A Play from before this save was offered would give it up unseen.
      runs.deferred = undefined;
      // A link opens at its saved run, as a challenge's does.
      if (link.races.includes(source) && !host.hasAttribute('fresh')) persistence.resumeSave(save);
    },
    onChange() {
      host.requestUpdate();
      if (race.ghost && runs.phase === 'paused') renderer.draw(1, 0);
    },
  });

  async function load(source: string): Promise<RivalRun> {
    const shapes = layer.load().catch((cause: unknown) => {
      throw new ReplayError('unavailable', 'The shapes of the ghost did not load.', { cause });
    });
    const known = source === watched?.source && watched.run;
    watched = undefined;
    const [run] = await Promise.all([known || loadRun(host, source), shapes]);
    loadedGame = run.record.game;
    return run;
  }

  function followLink(): void {
    if (link.races === linked) return;
    const hadRace = linked ? linked.length > 0 : runs.waiting;
    // The page's `#` may only have moved to an anchor, which leaves a race that is opening alone.
    const isReplaced = !linked || host.link !== undefined || link.rival;
    linked = link.races;
    if (linked.length > 0) void race.open(...linked);
    else if (hadRace && isReplaced) race.cancel();
  }

  function errorSentence(): string | undefined {
    const { error } = race;
    const code = error instanceof RecordError && error.code;
    // It may be meant for another game on the same page.
    if (code === 'other-game' && customElements.get(`arcade-${loadedGame}`)) return undefined;
    // The challenge says so.
    if (code === 'other-version' && link.rival) return undefined;
    return error ? describeRaceError(error) : undefined;
  }

  const isRacing = (source: string | undefined): boolean =>
    source !== undefined && source === race.ghost?.rival.source;
  const isOwnBest = (): boolean => isRacing(bestSource());

  followLink();
  host.addController({ hostUpdate: followLink });
  renderer.onScene = (state, world, alpha) => {
    const { ghost } = race;
    if (ghost && renderer.showsRealRun) layer.draw(ghost, state, world, alpha);
  };
  runs.subscribe((event) => {
    const now = event.type === 'tick' && race.standing;
    if (!now) return;
    const next = { tick: event.run.tick, standing: JSON.stringify(now) };
    const isDue = Math.abs(next.tick - shown.tick) >= MIN_TICKS_BETWEEN_GAPS;
    if (!isDue || next.standing === shown.standing) return;
    shown = next;
    host.requestUpdate();
  });

  return {
    styles: gapStyles,
    open(source, run) {
      watched = { source, run };
      void race.open(source);
    },
    get speaksForLink() {
      return runs.waiting || Boolean(race.ghost) || Boolean(errorSentence() && !link.rival);
    },
    get isOwnBest() {
      return isOwnBest();
    },
    details() {
      const { phase, terms } = runs;
      const error = errorSentence();
      if (error) return html`<p class="warning" role="alert">${error}</p>`;
      if (!race.ghost || !terms.rival || phase !== 'ready' || runs.waiting) return nothing;
      const { name, score } = terms.rival;
      return warningNote(
        isOwnBest()
          ? msg(str`You scored ${score} on this very run. Can you beat your ghost?`)
          : richMsg(
              str`${nameTemplate(name)} scored ${score} on this very run. Can you beat their ghost?`,
            ),
      );
    },
    buttons() {
      const source = offersChoices(game, runs) && !runs.config.debug && bestSource();
      if (!source) return nothing;
      const on = isRacing(source);
      return choiceButton('race', msg('Race your best'), on, () =>
        on ? runs.select({ kind: 'normal' }) : void race.open(source),
      );
    },
    gap() {
      const standing = runs.phase !== 'over' && !runs.error && race.standing;
      shown.standing = JSON.stringify(standing);
      return standing ? gapTemplate(standing) : nothing;
    },
  };
}
