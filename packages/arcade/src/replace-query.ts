import { GAMES } from 'virtual:arcade/games';
import { parseRoute } from './routes.js';

/** Gives a page another query in the address, without opening it anew. It does nothing once the visit is over. */
export function replaceQuery(route: string, query: URLSearchParams, visit: AbortSignal): void {
  // Back changes the address a moment before the router hears of it.
  const isHere = parseRoute(location.hash, GAMES).page === parseRoute(route, GAMES).page;
  if (visit.aborted || !isHere) return;
  history.replaceState(null, '', `${route}?${query.toString()}`.replace(/\?$/, ''));
}
