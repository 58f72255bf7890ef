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

/** Why a run could not be loaded or played. */
export type LoadErrorCode = (ReplayError | RecordError)['code'];

/** Any other exception comes of playing a record that makes no sense. */
export function loadErrorCode(error: unknown): LoadErrorCode {
  return error instanceof ReplayError || error instanceof RecordError ? error.code : 'damaged';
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
