import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Showing } from '../../packages/plugin-liveops/src/shared/overlays.ts';
import { PUSH_LINK, PUSH_PATH } from '../../packages/plugin-liveops/src/shared/push.ts';
import { keepOpen, type KeptOpen } from './keep-open.ts';

const POLL_MS = 800;

/** As much of an open page as a server can see of its following the live tunables. */
export interface OpenPage {
  /** Whether the server offered pushes. If not, it asks as the release's pages do. */
  readonly isPushed: boolean;
  close(): void;
}

/** Resolves once it has heard what is live. `index` decides its address: every hundred are a household. */
export async function openPage(url: string, index: number, hear: (showing: Showing) => void): Promise<OpenPage> {
  const headers = { 'x-forwarded-for': `192.0.2.${Math.floor(index / 100)}` };
  const agent = new Agent({ keepAlive: true });
  let socket: KeptOpen | undefined;
  let isOpen = true;
  let tag = '';

  async function ask(): Promise<IncomingMessage> {
    const request = get(`${url}/api/tunables`, { agent, headers: { ...headers, 'if-none-match': tag } });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const body = await text(response);
    if (response.statusCode === 200) hear(JSON.parse(body) as Showing);
    tag = response.headers.etag ?? tag;
    return response;
  }

  async function poll(): Promise<void> {
    // Pages are not opened in step.
    await sleep(Math.random() * POLL_MS);
    while (isOpen) await Promise.all([ask().catch(() => undefined), sleep(POLL_MS)]);
  }

  function listen(): Promise<void> {
    return new Promise((resolve) => {
      const heard = (pushed: string): void => {
        hear(JSON.parse(pushed) as Showing);
        resolve();
      };
      socket = keepOpen(`${url}/${PUSH_PATH}`, { retryMs: 4000, headers, heard });
    });
  }

  const isPushed = (await ask()).headers.link === PUSH_LINK;
  if (isPushed) {
    agent.destroy();
    await listen();
  } else void poll();
  return {
    isPushed,
    close() {
      isOpen = false;
      socket?.close();
      agent.destroy();
    },
  };
}
