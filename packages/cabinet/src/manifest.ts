import type { Bot } from '@lilypad-arcade/engine';
import type { CabinetExtension } from './host/extension.js';

/** A game as an arcade knows it before loading it. */
export interface GameManifest {
  /** The id of its rules. Its tag is `arcade-` and this. */
  id: string;
  title: string;
  accent: string;
  /** How to play, in five seconds. */
  howTo: string;
  /** Loads the game and registers its element. */
  define: () => Promise<unknown>;
  /** Loads the bot that plays the game in the hall. */
  loadBot: () => Promise<{ createBot: () => Bot<never> }>;
  /** What the game adds to its start screen and its links. */
  extensions?: readonly (() => Promise<{ extend: CabinetExtension }>)[];
  /** Loads the game's level editor, which gets a page of the arcade. */
  loadEditor?: () => Promise<{ createEditor: (setup: { playRoute: string }) => HTMLElement }>;
}
