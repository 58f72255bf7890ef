/** Gives a route another query in the address, without opening its page anew. */
export function replaceQuery(route: string, query: URLSearchParams): void {
  history.replaceState(null, '', `${route}?${query.toString()}`.replace(/\?$/, ''));
}
