import type { Game } from '@lilypad-arcade/cabinet';
import { GAMES } from 'virtual:arcade/games';
import { loadGame } from './load-game.js';

/** The games that load. One that does not must not take the others' scores and settings with it. */
export async function loadEveryGame(): Promise<Game[]> {
  const games = await Promise.all(GAMES.map((entry) => loadGame(entry).catch(console.warn)));
  return games.flatMap((game) => game ?? []);
}
