import { createHash } from 'node:crypto';
import { isIP, isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Refusal } from '../refusal.js';

/** The hash of the request's key, if it has one. Keys are random, so they need no salt or slow hash. */
export function playerOf(context: Context): string | undefined {
  const header = context.req.header('authorization');
  // A proxy may have a login of its own, by another scheme.
  if (header === undefined || !/^Bearer\b/i.test(header)) return undefined;
  const key = /^Bearer +([!-~]{32,256})$/i.exec(header)?.[1];
  return createHash('sha256')
    .update(key ?? refuseKey())
    .digest('hex');
}

export function requirePlayer(context: Context): string {
  return playerOf(context) ?? refuseKey();
}

function refuseKey(): never {
  throw new Refusal('bad-key', 'Send "Authorization: Bearer KEY", with 32 to 256 characters.');
}

/** Where a request comes from. Each trusted proxy adds one address to the end of the header. */
export function addressOf(context: Context, proxies: number): string {
  const peer = (context.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
  const chain = proxies > 0 ? context.req.header('x-forwarded-for')?.split(',') : undefined;
  // Some proxies add the port.
  const forwarded = chain
    ?.at(-proxies)
    ?.trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return networkOf(forwarded && isIP(forwarded) ? forwarded : (peer ?? 'unknown'));
}

/** An IPv6 host can choose any address in its /64. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return groups.map((group) => parseInt(group, 16)).join(':');
}
