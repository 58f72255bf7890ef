import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { checkLength, ReplayError } from './replay-error.js';
import { checkSharedRun, type SharedRun } from './shared-run.js';

const FORMAT = 'lilypad-arcade-replay';
const VERSION = 1;
const MAX_BYTES = 10_000_000;

/** A run as a JSON file with a name. It throws a `ReplayError` if that would be over 10 MB. */
export function replayFile(run: SharedRun): File {
  const checked = checkSharedRun(run);
  // In ASCII, a name survives whatever encoding an editor or a mail program saves it in.
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...checked }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const { game, seed } = checked.record;
  const name = `${game.slice(0, 100).replace(/\W/g, '-')}-${seed}.replay.json`;
  const file = new File([text, '\n'], name, { type: 'application/json' });
  checkLength(file.size, MAX_BYTES, 'bytes');
  return file;
}

/** Reads what `replayFile` made, in UTF-8 or UTF-16. Any other file rejects with a `ReplayError`. */
export async function readReplayFile(file: Blob): Promise<SharedRun> {
  if (!(file instanceof Blob)) throw notAReplay();
  checkLength(file.size, MAX_BYTES, 'bytes');
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    throw new ReplayError('unavailable', 'The file cannot be read.', { cause });
  });
  const text = new TextDecoder(getBOMEncoding(bytes) ?? undefined).decode(bytes);
  if (!text.includes(`"${FORMAT}"`)) throw notAReplay();
  const content = parse(text);
  if (content.format !== FORMAT) throw notAReplay();
  if (typeof content.version === 'number' && content.version > VERSION) {
    throw new ReplayError('too-new', 'This replay comes from a newer version of the arcade.');
  }
  return checkSharedRun(content);
}

function parse(text: string): { format?: unknown; version?: unknown } {
  try {
    return JSON.parse(text) as object;
  } catch (cause) {
    const message = 'This replay is damaged: it is cut off, or is no longer valid JSON.';
    throw new ReplayError('damaged', message, { cause });
  }
}

function notAReplay(): ReplayError {
  return new ReplayError('not-a-replay', 'This file is not a replay.');
}
