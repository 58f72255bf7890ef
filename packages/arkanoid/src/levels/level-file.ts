import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Round } from '../rules/index.js';
import { hasBreakable } from './layout.js';
import { isLBreakout, parseLBreakout } from './lbreakout.js';
import { checkLength, LevelTextError } from './level-text-error.js';
import { parseLevels } from './level-text.js';
import { UNREADABLE } from './lines.js';

/** What a file of levels holds. */
export interface LevelSet {
  /** Its levels, in order. */
  rounds: Round[];
  /** How many were left out, for having nothing to break. */
  skipped: number;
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
  // In UTF-16 a character takes two bytes, and so does the byte order mark.
  checkLength(file.size / 2 - 1, true);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new LevelTextError(
      'The file cannot be read. It may be a folder, or have been moved or changed.',
    );
  });
  const text = legacyHookDecode(bytes);
  if (isLBreakout(text)) {
    // LBreakout2 wrote Latin-1, which is not valid UTF-8 where it has an accent.
    const legible = text.includes(UNREADABLE) ? legacyHookDecode(bytes, 'latin1') : text;
    return playable(parseLBreakout(legible), 'lbreakout');
  }
  const rounds = parseLevels(text);
  return keepDrafts ? { rounds, skipped: 0, format: 'lilypad' } : playable(rounds, 'lilypad');
}

function playable(levels: readonly Round[], format: LevelSet['format']): LevelSet {
  const rounds = levels.filter(({ layout }) => hasBreakable(layout));
  if (rounds.length === 0) throw new LevelTextError('No level in this file has a brick to break.');
  return { rounds, skipped: levels.length - rounds.length, format };
}
