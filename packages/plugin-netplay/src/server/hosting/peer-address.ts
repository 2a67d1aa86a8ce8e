import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/** Where the other processes of a cluster reach this one, as `host:port`. */
export function peerAddress(
  { address, port }: AddressInfo,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
  chosenHost?: string,
): string {
  const outward = (): string | undefined =>
    Object.values(interfaces())
      .flat()
      .find((info) => info?.family === 'IPv4' && !info.internal)?.address;
  const listensEverywhere = address === '0.0.0.0' || address === '::';
  const host = chosenHost || (listensEverywhere ? (outward() ?? '127.0.0.1') : address);
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
