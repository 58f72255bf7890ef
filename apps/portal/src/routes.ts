import { CATALOGUE, type CatalogueEntry } from './catalogue.js';

export type Route =
  | { page: 'menu' | 'scores' | 'editor' | 'settings' | 'unknown' }
  | { page: 'play'; entry: CatalogueEntry; query: URLSearchParams };

/** Reads the part of an address from its `#` on. */
export function parseRoute(hash: string): Route {
  const [, rawPath = '', search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const path = rawPath.toLowerCase().replace(/^\/|\/$/g, '');
  if (path === '') return { page: 'menu' };
  if (path === 'scores' || path === 'editor' || path === 'settings') return { page: path };
  const entry = CATALOGUE.find(({ id }) => path === `play/${id}`);
  return entry ? { page: 'play', entry, query: new URLSearchParams(search) } : { page: 'unknown' };
}
