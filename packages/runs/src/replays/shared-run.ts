import type { RunRecord } from '@lilypad-arcade/engine';
import * as v from 'valibot';
import { fitName } from '../player-name.js';
import { ANSWERS } from '../shared/answers.js';
import { ReplayError } from './replay-error.js';

/** A run as it is passed on. It holds no score: that is what comes of playing its record. */
export interface SharedRun {
  /** Whose run it says it is. */
  name: string;
  record: RunRecord;
  /** The UTC date of a daily run, as in `2027-03-14`. */
  day?: string;
}

/** A run's known fields, with a name that fits. It does not check that the record plays. */
export function checkSharedRun(given: unknown): SharedRun {
  const result = v.safeParse(ANSWERS.run, given, { abortEarly: true });
  if (!result.success) {
    const field = v.getDotPath(result.issues[0]) ?? 'run';
    throw new ReplayError('damaged', `This replay is damaged: "${field}" is missing or not valid.`);
  }
  const { name, record, day } = result.output;
  try {
    JSON.stringify(record.options);
  } catch (cause) {
    const message = 'This replay is damaged: its options are nested too deeply, or are not JSON.';
    throw new ReplayError('damaged', message, { cause });
  }
  return { name: fitName(name), record, ...(day && { day }) };
}
