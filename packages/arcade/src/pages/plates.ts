import type { GameManifest } from '@lilypad-arcade/cabinet';
import { opensAt } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { loadGame } from '../load-game.js';
import { modesOf } from '../modes.js';
import { watchStorage } from '../watch-storage.js';
import { readBestScore, type BestScore } from './best-score.js';
import { oneAtATime } from './one-at-a-time.js';

/** What a machine of the hall says of the player's runs. */
export interface Plate {
  best: BestScore | undefined;
  canContinue: boolean;
}

/** Returns what reads a game's plate, now and whenever another tab has changed its runs. */
export function followPlates(
  show: (entry: GameManifest, plate: Plate) => void,
  signal: AbortSignal,
): (entry: GameManifest) => void {
  const readers: (() => Promise<void>)[] = [];
  function refresh(): void {
    // A tab in play saves every two seconds, and needs the processor more than a hidden hall.
    if (!document.hidden) for (const read of readers) void read();
  }
  document.addEventListener('visibilitychange', refresh, { signal });
  const watching = watchStorage(['scores', 'saves'], refresh, signal).catch(console.warn);

  return (entry) => {
    const read = oneAtATime(() =>
      readPlate(entry).then(
        (plate) => (signal.aborted ? undefined : show(entry, plate)),
        console.warn,
      ),
    );
    readers.push(read);
    void watching.then(read);
  };
}

async function readPlate(entry: GameManifest): Promise<Plate> {
  const game = await loadGame(entry);
  const [best, saved] = await withStorage(({ scores, saves }) =>
    Promise.all([readBestScore(scores, entry.id, modesOf(game)), saves.list(entry.id)]),
  );
  return { best, canContinue: saved.some((save) => opensAt(game.rules, {}, save)) };
}
