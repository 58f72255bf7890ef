import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';
import { nextTask } from '@lilypad-arcade/storage';
import type { Round } from '../rules/index.js';
import { hasBreakable } from './layout.js';
import { isLBreakout, lbreakoutLevels } from './lbreakout.js';
import { checkLength, LevelTextError } from './level-text-error.js';
import { ownLevels } from './level-text.js';
import { HEADER, linesOf, UNREADABLE } from './lines.js';

/** So much of a file's start tells text from a picture, a sound or an archive. */
const SAMPLE_BYTES = 8000;
const LEVELS_PER_TASK = 100;

/** What a file of levels holds. */
export interface LevelSet {
  /** Its levels, in order. */
  rounds: Round[];
  /** How many were left out, for having nothing to break. */
  skipped: number;
  /** The numbers of the lines from which an unknown cell or the end of a long name was left out. */
  trimmedLines: number[];
  /** Whose format the file is in. */
  format: 'lilypad' | 'lbreakout';
}

/** Reads a file in either format as a `rounds` option. Any fault throws a `LevelTextError`. */
export async function readLevelFile(file: Blob): Promise<Round[]> {
  return (await readLevelSet(file)).rounds;
}

/**
 * Reads a file in either format, and tells what was left out. Any fault throws a `LevelTextError`.
 * With `keepDrafts`, a file of our own format keeps its levels with nothing to break, for editing.
 */
export async function readLevelSet(
  file: Blob,
  { keepDrafts = false }: { keepDrafts?: boolean } = {},
): Promise<LevelSet> {
  // First, as a photo is over the limit too, and making it smaller would not help.
  if (isBinary(await bytesOf(file.slice(0, SAMPLE_BYTES)))) {
    throw new LevelTextError(
      defineMessage('This is not a level file. Level files are plain text.'),
    );
  }
  // In UTF-16 a character takes two bytes, and so does the byte order mark.
  checkLength(file.size / 2 - 1, true);
  const bytes = await bytesOf(file);
  const text = legacyHookDecode(bytes);
  if (isLBreakout(text)) {
    const trimmed = new Set<number>();
    const legible = text.includes(UNREADABLE) ? withLatin1Lines(text, bytes) : text;
    const rounds = await collect(lbreakoutLevels(legible, ({ number }) => trimmed.add(number)));
    return { ...playable(rounds), trimmedLines: [...trimmed], format: 'lbreakout' };
  }
  const rounds = await collect(ownLevels(text));
  const kept = keepDrafts ? { rounds, skipped: 0 } : playable(rounds);
  return { ...kept, trimmedLines: [], format: 'lilypad' };
}

/** LBreakout2 wrote Latin-1, and a set may have gained levels in UTF-8 since. */
function withLatin1Lines(utf8: string, bytes: ArrayBuffer): string {
  const latin1 = linesOf(legacyHookDecode(bytes, 'latin1'));
  return linesOf(utf8)
    .map(({ text }, index) => (text.includes(UNREADABLE) ? latin1[index]?.text : text))
    .join('\n');
}

/** The page can answer while a long file is read. */
async function collect(levels: Iterable<Round>): Promise<Round[]> {
  const rounds: Round[] = [];
  await nextTask();
  for (const level of levels) if (rounds.push(level) % LEVELS_PER_TASK === 1) await nextTask();
  return rounds;
}

function bytesOf(file: Blob): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch(() => {
    throw new LevelTextError(
      defineMessage('The file cannot be read. It may be a folder, or have been moved or changed.'),
    );
  });
}

/** Levels with stray zeros, as in UTF-16 without its mark, are still levels. */
function isBinary(bytes: ArrayBuffer): boolean {
  const sample = legacyHookDecode(bytes);
  return (
    sample.includes('\0') &&
    !linesOf(sample.replaceAll('\0', '')).some(({ text }) => HEADER.test(text))
  );
}

function playable(levels: readonly Round[]): Pick<LevelSet, 'rounds' | 'skipped'> {
  const rounds = levels.filter(({ layout }) => hasBreakable(layout));
  if (rounds.length === 0) {
    throw new LevelTextError(defineMessage('No level in this file has a brick to break.'));
  }
  return { rounds, skipped: levels.length - rounds.length };
}
