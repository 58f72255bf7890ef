import type { ArcadeCabinet } from '../element.js';

/** The query of the link that opened a game. */
export interface GameLink {
  readonly query: URLSearchParams;
  /** Changes the address without opening the game anew. */
  replaceQuery(query: URLSearchParams): void;
}

/**
 * Adds what only one game has to its cabinet, from outside: it may set options from the link, and
 * append children. Those with `slot="start"` appear on the start screen.
 */
export type CabinetExtension = (cabinet: ArcadeCabinet, link: GameLink) => void;
