/** The address of this page with a query after its `#`, which no server sees. */
export function pageLink(query: URLSearchParams, address: string = location.href): string {
  const url = new URL(address);
  url.hash = `${url.hash.replace(/\?.*/s, '')}?${query.toString()}`;
  return url.href;
}
