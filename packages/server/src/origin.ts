/**
 * The origin that a text names, as `allowedOrigins` takes it: one site, with no path or wildcard. There
 * is none for any other text. Importing this loads nothing else of the server.
 */
export function parseOrigin(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && url.href === `${url.origin}/` && !text.includes('*') ? url.origin : undefined;
}
