import { expect, test } from 'vitest';
import { addressesOf } from './addresses.js';

const card = (address: string, more = {}) => ({
  address,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
  internal: false,
  ...more,
});
const interfaces = () =>
  ({
    lo: [card('127.0.0.1', { internal: true }), card('::1', { internal: true, scopeid: 0 })],
    wifi: [card('fe80::7', { scopeid: 3 }), card('2001:db8::7', { scopeid: 0 }), card('192.0.2.7')],
  }) as never;

test.each([
  ['localhost', '127.0.0.1', 'http://localhost:81/', undefined],
  ['::1', '::1', 'http://[::1]:81/', undefined],
  ['0.0.0.0', '0.0.0.0', 'http://127.0.0.1:81/', ['http://192.0.2.7:81/']],
  ['::0', '::', 'http://127.0.0.1:81/', ['http://192.0.2.7:81/', 'http://[2001:db8::7]:81/']],
])('the addresses of a server on %s', (host, bound, address, network) => {
  expect(addressesOf(host, { ...card(bound), port: 81 }, interfaces)).toEqual({ address, network });
});
