import { RecordError, type Rules, type Run, type Snapshot } from '@lilypad-arcade/engine';
import {
  planRun,
  playThrough,
  readReplayFile,
  UNNAMED,
  type PlayThroughSetup,
  type SharedRun,
} from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import type { CabinetHost } from '../../host/properties.js';
import { describeReplayError, loadRun } from '../run-source.js';

/** A run from elsewhere that has been played to its end, and so can be shown. */
export interface Watchable {
  run: SharedRun;
  snapshots: Snapshot[];
  /** Whose run it is, and what came of playing it. */
  caption: TemplateResult;
  /** It began as any ranked run does. */
  fair: boolean;
}

/** Loads and plays the run of a SOURCE or a file. If it cannot be shown, it says why, unless it is not this game's to say. */
export async function prepareToWatch(
  host: CabinetHost,
  source: string | Blob,
  progress: Omit<PlayThroughSetup, 'now'>,
): Promise<Watchable | { refusal: string | undefined }> {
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
    const caption =
      winner === undefined
        ? html`A match with no winner.`
        : html`A match that player ${winner + 1} won.`;
    return { fair: false, caption };
  }
  const fair = planRun(rules, { options }, { kind: 'normal' }).terms.kind === 'normal';
  const isDaily = fair && planRun(rules, { options }, { kind: 'daily', day }).seed === seed;
  const who = html`<bdi>${name.trim() || UNNAMED}</bdi>`;
  const result = isDaily
    ? html`${who} scored <b>${score}</b> in the daily challenge of ${day}.`
    : html`${who} scored <b>${score}</b> and reached level ${level}.`;
  const warning = html`<span class="warning">This run had a head start or changed options.</span>`;
  return { fair, caption: html`${result} ${fair ? nothing : warning}` };
}
