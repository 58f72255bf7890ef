import { isIP } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { parseOrigin } from '../origin.js';
import { Refusal } from '../refusal.js';

/** Names that no outsider can point at this machine: RFC 6762's, and those of home routers. */
const LOCAL_NAME =
  /^[^.]+$|\.(localhost|local|localdomain|lan|home|corp|private|intranet|internal|home\.arpa|fritz\.box)$/;

/** Gives CORS to the allowed origins, and refuses writes from the pages of any other site. */
export function guardOrigins(given: readonly string[], behindProxy: boolean): MiddlewareHandler {
  const allowed = given.map(readOrigin);
  const share = cors({
    origin: allowed,
    allowMethods: ['GET', 'POST', 'PATCH', 'DELETE'],
    allowHeaders: ['Authorization', 'Content-Type'],
    exposeHeaders: ['Retry-After'],
    maxAge: 7200,
  });
  return (context, next) => {
    const origin = context.req.header('origin');
    if (origin !== undefined && allowed.includes(origin)) return share(context, next);
    const reads = ['GET', 'HEAD'].includes(context.req.method);
    if (origin === undefined || reads || isOwn(origin, context, behindProxy)) return next();
    throw new Refusal(
      'other-origin',
      "This page's origin is not among those that the server allows.",
    );
  };
}

function isOwn(origin: string, { req }: Context, behindProxy: boolean): boolean {
  // Browsers send it only over HTTPS or to this machine, and no page can set it.
  const site = req.header('sec-fetch-site');
  if (site) return site === 'same-origin';
  if (!URL.canParse(origin)) return false;
  const { host, hostname, protocol } = new URL(origin);
  const forwarded = behindProxy ? req.header('x-forwarded-host') : undefined;
  if (host !== (forwarded ?? new URL(req.url).host)) return false;
  // Over plain HTTP, another site can give its own name our address (DNS rebinding).
  return behindProxy || protocol === 'https:' || isIP(hostname) > 0 || LOCAL_NAME.test(hostname);
}

function readOrigin(text: string): string {
  const origin = parseOrigin(text);
  if (origin) return origin;
  throw new RangeError(`An allowed origin looks like https://example.org, not "${text}".`);
}
