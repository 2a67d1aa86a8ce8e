import { expect, test } from 'vitest';
import { peerAddress } from './peer-address.ts';

const interfaces = () =>
  ({
    lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
    eth0: [
      { family: 'IPv6', address: 'fe80::1', internal: false },
      { family: 'IPv4', address: '172.18.0.5', internal: false },
    ],
  }) as never;

test.each([
  ['0.0.0.0', undefined, '172.18.0.5:4444'],
  ['127.0.0.1', undefined, '127.0.0.1:4444'],
  ['::1', undefined, '[::1]:4444'],
  ['0.0.0.0', 'rooms-2.internal', 'rooms-2.internal:4444'],
])('a process on %s, with FOURSHIP_PEER_HOST %s, tells its peers %s', (address, chosen, expected) => {
  expect(peerAddress({ address, family: '', port: 4444 }, interfaces, chosen)).toBe(expected);
});
