import { ipKeyGenerator } from 'express-rate-limit';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** Each proxy appends its peer to `X-Forwarded-For`, so only the last `proxies` entries can be believed. */
export function addressBehind(proxies: number): (request: IncomingMessage) => string {
  return ({ socket, headers }) => {
    const peer = socket.remoteAddress ?? '';
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    const named = proxies === 0 ? peer : withoutPort(forwarded.slice(-proxies)[0].trim());
    return ipKeyGenerator((isIP(named) ? named : peer).replace(/^::ffff:(?=\d+\.)/i, ''));
  };
}

function withoutPort(entry: string): string {
  return entry.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}
