import { FourshipError } from '@fourship/core/sim';
import { isIPv6 } from 'node:net';
import type { ServeFlags } from './flags.ts';

/** As much of `os.networkInterfaces()` as the choice needs. */
export type Interfaces = Readonly<
  Record<string, readonly { address: string; family: string; internal: boolean }[] | undefined>
>;

/** Where the server listens, and how it is reached once it has a port. */
export interface Addresses {
  readonly listenOn: string;
  /** For this machine, with no slash at the end. */
  localUrl(port: number): string;
  /** For others, with a slash at the end. */
  publicUrl(port: number): string | undefined;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;
/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|podman|cni|vmnet|vbox|bridge|u?tun|tap|wg|zt|tailscale)|virtual|vmware/i;
/** Private ranges, in the order in which home routers use them. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The address at which the home network most likely reaches this machine. */
export function chooseLanAddress(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, list = []]) =>
    list
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => {
        const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
        return { address, virtual: Number(VIRTUAL.test(name)), range: range < 0 ? HOME_RANGES.length : range };
      }),
  );
  return candidates.sort((a, b) => a.virtual - b.virtual || a.range - b.range).at(0)?.address;
}

/** Works the addresses out from the flags. */
export function chooseAddresses(
  { host, lan, publicUrl }: Pick<ServeFlags, 'host' | 'lan' | 'publicUrl'>,
  readInterfaces: () => Interfaces,
): Addresses {
  const listenOn = host ?? (lan ? '0.0.0.0' : '127.0.0.1');
  if (lan && publicUrl === undefined && LOOPBACK.test(listenOn)) {
    throw new FourshipError(`With --host ${listenOn} nobody else can reach the server: leave out --host or --lan.`);
  }
  const everywhere = EVERY_INTERFACE.includes(listenOn);
  let shared = everywhere || LOOPBACK.test(listenOn) ? undefined : listenOn;
  if (lan && shared === undefined && publicUrl === undefined) {
    shared = chooseLanAddress(readInterfaces());
    if (shared === undefined) {
      throw new FourshipError('--lan found no network: connect this machine to one, or give --public-url.');
    }
  }
  return {
    listenOn,
    localUrl: (port) => httpUrl(everywhere ? '127.0.0.1' : listenOn, port),
    publicUrl: (port) => publicUrl ?? (shared === undefined ? undefined : `${httpUrl(shared, port)}/`),
  };
}

function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
