import type { ArcadeCabinet } from '../element.js';

/** The query of the link that opened a game. */
export interface GameLink {
  readonly query: URLSearchParams;
  /** The link as it arrived, in which more damage can be undone than in a parsed `query`. */
  readonly address?: string;
  /** The hash of the page that has the game's library, if there is one. */
  readonly libraryRoute?: string;
  /** Changes the address without opening the game anew. */
  replaceQuery(query: URLSearchParams): void;
}

/**
 * Adds what only one game has to its cabinet, from outside: it may set options from the link, and
 * append children. Those with `slot="start"` appear on the start screen. If it returns a
 * promise, a link with a query of its own waits for that before the game shows.
 */
export type CabinetExtension = (cabinet: ArcadeCabinet, link: GameLink) => void | Promise<void>;
