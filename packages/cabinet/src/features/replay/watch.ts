import { RecordError, type Rules, type Run, type Snapshot } from '@lilypad-arcade/engine';
import {
  planRun,
  playThrough,
  readReplayFile,
  type PlayThroughSetup,
  type SharedRun,
} from '@lilypad-arcade/runs';
import { html, nothing } from 'lit';
import type { CabinetHost } from '../../host/properties.js';
import { formatNumber, msg, richMsg, str, type Message } from '../../localize.js';
import { describeDay } from '../daily-clock.js';
import { nameTemplate } from '../player-name.js';
import { loadRun } from '../run-source.js';
import { describeReplayError } from './messages.js';

/** A run from elsewhere that has been played to its end, and so can be shown. */
export interface Watchable {
  run: SharedRun;
  snapshots: Snapshot[];
  /** Renders whose run it is, and what came of playing it. */
  caption: () => unknown;
  /** It began as any ranked run does. */
  fair: boolean;
}

/** Loads and plays the run of a SOURCE or a file. If it cannot be shown, it says why, unless it is not this game's to say. */
export async function prepareToWatch(
  host: CabinetHost,
  source: string | Blob,
  progress: Omit<PlayThroughSetup, 'now'>,
): Promise<Watchable | { refusal: Message | undefined }> {
  const { rules } = host.game;
  let game: string | undefined;
  try {
    const run = await (source instanceof Blob ? readReplayFile(source) : loadRun(host, source));
    game = run.record.game;
    const setup = { ...progress, now: () => performance.now() };
    const { playback, snapshots } = await playThrough(rules, run.record, setup);
    return { run, snapshots, ...describe(rules, run, playback.run) };
  } catch (error) {
    // All the games of a page read its `#`.
    const isForNeighbour =
      error instanceof RecordError &&
      error.code === 'other-game' &&
      typeof source === 'string' &&
      host.link === undefined &&
      customElements.get(`arcade-${game}`);
    return { refusal: isForNeighbour ? undefined : describeReplayError(error) };
  }
}

function describe(
  rules: Rules,
  { name, day = '' }: SharedRun,
  { options, seed, status: { score, level, players, winner } }: Run,
): Pick<Watchable, 'caption' | 'fair'> {
  if (players) {
    const outcome = (): string =>
      winner === undefined
        ? msg('A match with no winner.')
        : msg(str`A match that player ${winner + 1} won.`);
    return { fair: false, caption: outcome };
  }
  const fair = planRun(rules, { options }, { kind: 'normal' }).terms.kind === 'normal';
  const isDaily = fair && planRun(rules, { options }, { kind: 'daily', day }).seed === seed;
  function caption(): unknown {
    const who = nameTemplate(name);
    const points = html`<b>${formatNumber(score)}</b>`;
    const result = isDaily
      ? richMsg(str`${who} scored ${points} in the daily challenge of ${describeDay(day)}.`)
      : richMsg(str`${who} scored ${points} and reached level ${level}.`);
    const warning = html`<span class="warning"
      >${msg('This run had a head start or changed options.')}</span
    >`;
    return html`${result} ${fair ? nothing : warning}`;
  }
  return { fair, caption };
}
