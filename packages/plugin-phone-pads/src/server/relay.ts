import { createAllowance, type AllowanceLimits } from '@fourship/kit/server';
import { createHash } from 'node:crypto';
import type { WebSocket } from 'ws';
import {
  Closed,
  CODE_LENGTH,
  KEY_LENGTH,
  LINE_LENGTH,
  MAX_BYTES,
  randomWord,
  readAddressed,
  VERSION,
  type Welcome,
} from '../protocol/relay.ts';
import type { Exchange } from './exchange.ts';

/** Which end a socket is. */
export type Role = 'screen' | 'phone';

/** In messages, where each 256 bytes count as one more. An honest phone sends up to 90 a second. */
const ALLOWANCE: AllowanceLimits = { perSecond: 250, burst: 1000 };

/** A reader that is this far behind is cut off, and starts afresh. */
const MAX_BACKLOG_BYTES = 128 * 1024;

const GREETING_MS = 10_000;
const GREETING = /^(screen|phone) (\d{1,4}) ([\w-]+)$/;

function say(socket: WebSocket, text: string): void {
  if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else socket.send(text);
}

/** Each of these two returns what to do with the socket's messages. */
function serveScreen(socket: WebSocket, key: string, { exchange, publicUrl }: Relay): (text: string) => void {
  const code = createHash('sha256').update(key).digest('base64url').slice(0, CODE_LENGTH);
  const party = { hear: (text: string) => say(socket, text), replaced: () => socket.close(Closed.replaced) };
  socket.on('close', exchange.attend(code, party));
  say(socket, JSON.stringify({ code, publicUrl } satisfies Welcome));
  return (message) => {
    const [line, text] = readAddressed(message);
    exchange.send(`${code}:${line}`, text);
  };
}

function servePhone(socket: WebSocket, code: string, { exchange }: Relay): (text: string) => void {
  const line = randomWord(LINE_LENGTH);
  const hangUp = (): void => socket.close();
  const party = { hear: (text: string) => (text === '' ? hangUp() : say(socket, text)), replaced: hangUp };
  const tell = (text: string): void => exchange.send(code, `${line} ${text}`);
  socket.on('close', exchange.attend(`${code}:${line}`, party)).on('close', () => tell(''));
  return tell;
}

/** What every socket's relaying shares. */
export interface Relay {
  readonly exchange: Exchange;
  readonly publicUrl: string | undefined;
  readonly greeted: (socket: WebSocket, role: Role) => void;
}

/** Learns from its first message what a socket is, and then passes its messages on. */
export function relay(socket: WebSocket, shared: Relay): void {
  const spend = createAllowance(ALLOWANCE);
  const deadline = setTimeout(() => socket.terminate(), GREETING_MS);
  let maxBytes: number = MAX_BYTES.phone;
  let hear = (greeting: string): void => {
    const match = GREETING.exec(greeting);
    if (!match) return socket.close(Closed.unreadable);
    const [role, version, word] = [match[1] as Role, Number(match[2]), match[3]];
    if (version !== VERSION) return socket.close(Closed.outdated);
    if (word.length !== (role === 'screen' ? KEY_LENGTH : CODE_LENGTH)) return socket.close(Closed.unreadable);
    clearTimeout(deadline);
    maxBytes = MAX_BYTES[role];
    hear = (role === 'screen' ? serveScreen : servePhone)(socket, word, shared);
    shared.greeted(socket, role);
  };

  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (data.length > maxBytes || !spend(1 + Math.floor(data.length / 256))) socket.close(Closed.excessive);
    else hear(data.toString());
  });
  socket.on('error', () => socket.terminate()).on('close', () => clearTimeout(deadline));
}
