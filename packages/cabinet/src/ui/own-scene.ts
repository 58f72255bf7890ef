import type { RunManager } from '@lilypad-arcade/runs';
import type { Game } from '../game.js';

/** What the game says of the current run, if that is a scene of the player's own. */
export function ownSceneOf(
  game: Game,
  runs: RunManager,
): { note: string; highScore?: number } | undefined {
  const { run } = runs;
  return run && runs.guard(() => game.describeStart?.(run.options));
}
