import { manifest as arkanoid } from '@lilypad-arcade/arkanoid/manifest';
import type { ArcadeCabinet, Game, GameManifest } from '@lilypad-arcade/cabinet';
import { manifest as froggerClassic } from '@lilypad-arcade/frogger-classic/manifest';
import { manifest as froggerSimple } from '@lilypad-arcade/frogger-simple/manifest';

export type CatalogueEntry = GameManifest;

export const CATALOGUE: readonly GameManifest[] = [froggerSimple, froggerClassic, arkanoid];

/** Loads a game, and makes an element that plays it. */
export async function createCabinet(entry: CatalogueEntry): Promise<ArcadeCabinet> {
  await entry.define();
  return document.createElement(`arcade-${entry.id}`) as ArcadeCabinet;
}

/** Loads a game's definition. */
export async function loadGame(entry: CatalogueEntry): Promise<Game> {
  return (await createCabinet(entry)).game;
}
