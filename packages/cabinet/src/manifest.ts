import type { Bot } from '@lilypad-arcade/engine';
import type { CabinetExtension, GameLink } from './host/extension.js';
import type { MessageSource } from './localization/messages.js';

/** A game as an arcade knows it before loading it. */
export interface GameManifest {
  /** The id of its rules. Its tag is `arcade-` and this. */
  id: string;
  /** Its name in the hall and in the page's title. */
  title: string;
  /** The CSS colour of its machine in the hall. Dark text must be readable on it. */
  accent: string;
  /** How to play, in five seconds. */
  howTo: string;
  /** The game's translations, in which the hall looks up `title` and `howTo`. */
  messages?: MessageSource;
  /** Loads the game and registers its element: `() => import('./define.js')`. */
  define: () => Promise<unknown>;
  /** Loads the bot that plays the game in the hall. Without one, the hall shows a still. */
  loadBot?: () => Promise<{ createBot: () => Bot<never> }>;
  /** What the game adds to its start screen and its links. */
  extensions?: readonly (() => Promise<{ extend: CabinetExtension }>)[];
  /** Loads the game's level editor, which gets a page of the arcade. */
  loadEditor?: () => Promise<{ createEditor: (setup: GamePageSetup) => HTMLElement }>;
  /** Loads the game's library of level sets, which gets a page of the arcade. */
  loadLibrary?: () => Promise<{ createLibrary: (setup: GamePageSetup) => HTMLElement }>;
}

/** What an arcade tells a game's editor or library. Each route is a hash, such as `#/play/arkanoid`. */
export interface GamePageSetup extends GameLink {
  playRoute: string;
  /** The whole address of the game with this query, to send to a friend. */
  linkToPlay(query: URLSearchParams): string;
  /** There is none if the game has no editor. */
  editorRoute?: string;
}
