import { RecordError } from '@lilypad-arcade/engine';
import {
  createScoreClient,
  parseScoreTable,
  ReplayError,
  ScoreServerError,
  unpackRun,
  type SharedRun,
} from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { usesBrowserStorage, type CabinetHost } from '../host/properties.js';
import { defineMessage, type Message } from '../localize.js';

const SENTENCES: Record<(ReplayError | RecordError)['code'], string> = {
  damaged: defineMessage('This replay is damaged, so ask for it again.'),
  'too-long': defineMessage('This replay is too long to open.'),
  'too-new': defineMessage('This replay comes from a newer version of the arcade.'),
  'not-a-replay': defineMessage('This file is not a replay.'),
  missing: defineMessage('This replay is not kept here.'),
  unavailable: defineMessage('This replay cannot be loaded at the moment.'),
  'other-game': defineMessage('This replay is of another game.'),
  'other-version': defineMessage(
    'This replay was played under other rules, so it cannot be shown.',
  ),
};

/**
 * The run that a SOURCE stands for: `device.SCORE-ID`, `shared.ENTRY-ID` or packed text. It rejects
 * with a `ReplayError`. Whether the record suits the game is found by playing it.
 */
export async function loadRun(host: CabinetHost, source: string): Promise<SharedRun> {
  const [, place, id] = /^(device|shared)\.(.{1,200})$/s.exec(source) ?? [];
  if (!id) return unpackRun(source);
  const loading = place === 'device' ? fromDevice(host, id) : fromServer(host, id);
  const run = await loading.catch((cause: unknown) => {
    if (cause instanceof ScoreServerError && cause.final) return undefined;
    throw new ReplayError('unavailable', `The run ${source} could not be loaded.`, { cause });
  });
  if (!run) throw new ReplayError('missing', `There is no run ${source}.`);
  return run;
}

/** One sentence for the player, on why a run could not be loaded or played. */
export function describeReplayError(error: unknown): Message {
  const isKnown = error instanceof ReplayError || error instanceof RecordError;
  return SENTENCES[isKnown ? error.code : 'damaged'];
}

async function fromDevice(host: CabinetHost, id: string): Promise<SharedRun | undefined> {
  if (!usesBrowserStorage(host)) return undefined;
  const [score, record] = await withStorage(({ scores, records }) =>
    Promise.all([scores.get(id), records.get(id)]),
  );
  return score && record && { name: score.name, record, day: parseScoreTable(score.mode).day };
}

async function fromServer({ server }: CabinetHost, id: string): Promise<SharedRun | undefined> {
  return server ? createScoreClient(server).run(id) : undefined;
}
