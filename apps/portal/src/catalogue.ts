import type { ArcadeCabinet, CabinetExtension, Game } from '@lilypad-arcade/cabinet';
import type { Bot } from '@lilypad-arcade/engine';

/** A game as the portal knows it before loading it. Its tag is `arcade-` and its id. */
export interface CatalogueEntry {
  id: string;
  title: string;
  accent: string;
  /** How to play, in five seconds. */
  howTo: string;
  /** Loads the game and registers its element. */
  define: () => Promise<unknown>;
  loadBot: () => Promise<{ createBot: () => Bot<never> }>;
  /** What the game adds to its start screen and its links. */
  extensions?: readonly (() => Promise<{ extend: CabinetExtension }>)[];
  loadEditor?: () => Promise<{ createEditor: (setup: { playRoute: string }) => HTMLElement }>;
}

export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    id: 'frogger-simple',
    title: 'Frogger-simple',
    accent: '#ffc94d',
    howTo: 'Hop to the top and touch nothing. Every crossing adds a lane.',
    define: () => import('@lilypad-arcade/frogger-simple/define'),
    loadBot: () => import('@lilypad-arcade/frogger-simple/bot'),
  },
  {
    id: 'frogger-classic',
    title: 'Frogger-classic',
    accent: '#8cf06a',
    howTo: 'Dodge the traffic, ride the river, and bring five frogs home.',
    define: () => import('@lilypad-arcade/frogger-classic/define'),
    loadBot: () => import('@lilypad-arcade/frogger-classic/bot'),
  },
  {
    id: 'arkanoid',
    title: 'Arkanoid',
    accent: '#ff6fb5',
    howTo: 'Keep the ball in play, aim with the paddle, and break every brick.',
    define: () => import('@lilypad-arcade/arkanoid/define'),
    loadBot: () => import('@lilypad-arcade/arkanoid/bot'),
    extensions: [
      () => import('@lilypad-arcade/arkanoid/custom-screen'),
      () => import('@lilypad-arcade/arkanoid/shared-level'),
    ],
    loadEditor: () => import('@lilypad-arcade/arkanoid/editor'),
  },
];

/** Loads a game, and makes an element that plays it. */
export async function createCabinet(entry: CatalogueEntry): Promise<ArcadeCabinet> {
  await entry.define();
  return document.createElement(`arcade-${entry.id}`) as ArcadeCabinet;
}

/** Loads a game's definition. */
export async function loadGame(entry: CatalogueEntry): Promise<Game> {
  return (await createCabinet(entry)).game;
}
