import { expect, test } from 'vitest';
import { chooseAddresses, chooseLanAddress } from './addresses.ts';

const v4 = (address: string, internal = false) => ({ address, family: 'IPv4', internal });
const lo = [v4('127.0.0.1', true)];
const laptop = () => ({
  lo,
  docker0: [v4('172.17.0.1')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.23')],
});

test.each([
  ['Wi-Fi over a container bridge', laptop(), '192.168.1.23'],
  [
    'a real card over a virtual one in a likelier range',
    {
      'vEthernet (WSL)': [v4('192.168.80.1')],
      'VirtualBox Host-Only Network': [v4('192.168.56.1')],
      'Wi-Fi': [v4('10.0.0.8')],
    },
    '10.0.0.8',
  ],
  ['the home network over a VPN', { utun3: [v4('10.8.0.2')], en0: [v4('172.20.10.4')] }, '172.20.10.4'],
  ['a private address over a public one', { eth0: [v4('203.0.113.9')], eth1: [v4('10.1.1.1')] }, '10.1.1.1'],
  ['a tunnel over nothing', { lo, tailscale0: [v4('100.64.0.7')] }, '100.64.0.7'],
  ['nothing over a card with no lease', { lo, eth0: [v4('169.254.3.3')] }, undefined],
])('invitations prefer %s', (_name, interfaces, address) => {
  expect(chooseLanAddress(interfaces)).toBe(address);
});

test.each([
  [{}, '127.0.0.1', 'http://127.0.0.1:80', undefined],
  [{ lan: true }, '0.0.0.0', 'http://127.0.0.1:80', 'http://192.168.1.23:80/'],
  [{ lan: true, publicUrl: 'https://a.example/' }, '0.0.0.0', 'http://127.0.0.1:80', 'https://a.example/'],
  [{ host: '0.0.0.0' }, '0.0.0.0', 'http://127.0.0.1:80', undefined],
  [{ host: '10.0.0.5' }, '10.0.0.5', 'http://10.0.0.5:80', 'http://10.0.0.5:80/'],
  [{ host: '::1' }, '::1', 'http://[::1]:80', undefined],
])('the flags %j listen on %s', (flags, listenOn, local, shared) => {
  const addresses = chooseAddresses(flags, laptop);
  expect([addresses.listenOn, addresses.localUrl(80), addresses.publicUrl(80)]).toEqual([listenOn, local, shared]);
});

test('--lan on a machine with no network says so', () => {
  expect(() => chooseAddresses({ lan: true }, () => ({ lo }))).toThrow('--lan found no network');
});

test('--lan on loopback is refused, since its invitations would lead nowhere', () => {
  expect(() => chooseAddresses({ lan: true, host: 'localhost' }, laptop)).toThrow('leave out --host or --lan');
});
