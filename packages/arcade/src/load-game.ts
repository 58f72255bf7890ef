import type { Game, GameManifest } from '@lilypad-arcade/cabinet';
import { createCabinet } from './create-cabinet.js';

/** Loads a game's definition. */
export async function loadGame(entry: GameManifest): Promise<Game> {
  return (await createCabinet(entry)).game;
}
