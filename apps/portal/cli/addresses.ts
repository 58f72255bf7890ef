import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/** Where a server can be reached. */
export interface Addresses {
  /** From this machine. */
  address: string;
  /** From other devices, if the server listens on every address. */
  network?: string[];
}

/** The addresses of a server that was asked to listen on `host`, and is now `bound`. */
export function addressesOf(
  host: string,
  bound: AddressInfo,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
): Addresses {
  const url = (name: string): string =>
    `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}/`;
  if (!['0.0.0.0', '::'].includes(bound.address)) return { address: url(host) };
  const network = Object.values(interfaces())
    .flatMap((list) => list ?? [])
    // Browsers cannot open a link-local IPv6 address, which is one with a scope.
    .filter(({ internal, scopeid }) => !internal && !scopeid)
    .filter(({ family }) => family === 'IPv4' || bound.family === 'IPv6')
    .sort((a, b) => a.family.localeCompare(b.family))
    .map(({ address }) => url(address));
  // Browsers refuse 0.0.0.0, and keep their scores by address, so this is the default's.
  return { address: url('127.0.0.1'), network };
}
