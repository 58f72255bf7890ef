import { mendLink, queryOf, type GameManifest } from '@lilypad-arcade/cabinet';

export type Route =
  | { page: 'menu' | 'scores' | 'editor' | 'library' | 'settings' | 'unknown' }
  | { page: 'play'; entry: GameManifest; query: URLSearchParams };

/** Reads the part of an address from its `#` on. */
export function parseRoute(hash: string, games: readonly GameManifest[]): Route {
  const link = mendLink(hash);
  const path = mendLink(link.replace(/[?&].*/, ''))
    .replace(/^#?\/?/, '')
    .toLowerCase();
  if (path === '') return { page: 'menu' };
  if (path === 'scores' || path === 'editor' || path === 'library' || path === 'settings')
    return { page: path };
  const entry = games.find(({ id }) => path === `play/${id}`);
  return entry ? { page: 'play', entry, query: queryOf(link) } : { page: 'unknown' };
}
