import { metrics, type Stop } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { limitUpgrades, takeUpgrades } from '@fourship/kit/server';
import { onChange } from '@fourship/kit/sim';
import type { Server } from 'node:http';
import { Gauge } from 'prom-client';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, PUSH_PATH } from '../shared/push.ts';
import { mapInTurns } from './in-turns.ts';
import { live, started } from './live.ts';

/** A page that is refused asks every second instead, which costs far more, so these are generous. */
const MAX_PAGES = { perAddress: 1000, perProcess: 15_000 } as const;

/** Answers to pings would otherwise pile up for a client that never reads. */
const MAX_PONG_BYTES = 4096;

const BEAT = Buffer.alloc(0);
const AS_TEXT = { binary: false };

/** Tells open pages what is live, as they connect and whenever it changes. */
export default function pushToPages(host: Host, server: Server): Promise<Stop> {
  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1 });
  /** With what each was last sent. */
  const pages = new Map<WebSocket, Buffer | undefined>();
  const encode = (): Buffer => Buffer.from(JSON.stringify(host.get(live).value));
  let current = encode();

  /** A slow reader has one message on its way at most, and then skips to the newest. */
  function update(page: WebSocket): void {
    if (page.readyState !== page.OPEN || page.bufferedAmount > 0 || pages.get(page) === current) return;
    pages.set(page, current);
    page.send(current, AS_TEXT, () => update(page));
  }

  /** No ping is needed: writing to a page that has vanished fails in the end, and that closes its socket. */
  function beat(page: WebSocket): void {
    if (page.bufferedAmount === 0) page.send(BEAT, AS_TEXT, () => update(page));
  }

  async function welcome(page: WebSocket): Promise<void> {
    page.on('error', () => page.terminate()).on('message', () => page.terminate());
    page.on('ping', () => void (page.bufferedAmount > current.length + MAX_PONG_BYTES && page.terminate()));
    // It may have had a newer revision from another process. If the store is away, this one's will have to do.
    await host
      .get(started)
      .revisions?.latest()
      .catch(() => undefined);
    if (page.readyState !== page.OPEN) return;
    pages.set(page, undefined);
    update(page.on('close', () => pages.delete(page)));
  }

  const accept = limitUpgrades(host, MAX_PAGES, (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (page) => void welcome(page)),
  );
  const stopTaking = takeUpgrades(server, `/${PUSH_PATH}`, accept);
  const stopFollowing = onChange(host.get(live), () => {
    current = encode();
    void mapInTurns(pages.keys(), update);
  });
  const beats = setInterval(() => void mapInTurns(pages.keys(), beat), BEAT_MS);
  new Gauge({
    name: 'fourship_tunables_listeners',
    help: 'Open pages that this process pushes the live tunables to.',
    registers: [host.get(metrics)],
    collect() {
      this.set(pages.size);
    },
  });

  return Promise.resolve(() => {
    clearInterval(beats);
    stopFollowing();
    stopTaking();
    sockets.close();
  });
}
