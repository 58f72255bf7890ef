import type { StoredLevel } from '@lilypad-arcade/storage';
import { changing, type LevelEdit } from './level-edit.js';

/**
 * Positions for `count` levels before `levels[index]`. They lie between their neighbours', so that no
 * other level is written, unless there is no room: then `shifts` numbers the others anew.
 */
export function makeRoom(
  levels: readonly StoredLevel[],
  index: number,
  count: number,
): { position: (offset: number) => number; shifts: LevelEdit[] } {
  const next = levels[index]?.position;
  const low = levels[index - 1]?.position ?? (next ?? 0) - count - 1;
  const high = next ?? low + count + 1;
  const position = (offset: number): number => low + ((high - low) * (offset + 1)) / (count + 1);
  const run = [...Array.from({ length: count }, (_, offset) => position(offset)), high];
  if (run.every((value, at) => value > (run[at - 1] ?? low))) return { position, shifts: [] };
  return {
    position: (offset) => index + offset,
    shifts: levels.map(({ id }, at) =>
      changing(id, () => ({ position: at < index ? at : at + count })),
    ),
  };
}
