import { keepSocket } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { showingSchema, type Showing } from '../shared/overlays.ts';
import { BEAT_MS, PUSH_PATH } from '../shared/push.ts';

/** Long enough that the pages of a process that stops do not all land on another in the same second as its rooms. */
const FIRST_RETRY_MS = 4000;
const RETRY_MS = 16_000;

/** A page's end of the server's pushes. */
export interface PushListener {
  /** Connects, unless it has been started before. From then on it reconnects by itself. */
  start(): void;
  /** True from the first push until a new connection fails. One that is merely lost gets a try first. */
  readonly isWorking: boolean;
  /** How many pushes there have been. */
  readonly heard: number;
}

function readPush(text: string): Showing | undefined {
  try {
    return z.parse(showingSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Hands on each change that the server at `url` pushes. */
export function createPushListener(url: string, take: (showing: Showing) => void): PushListener {
  let isStarted = false;
  let isConnected = false;
  const listener = { start, isWorking: false, heard: 0 };

  function start(): void {
    if (isStarted) return;
    isStarted = true;
    const socket = keepSocket({
      url: new URL(`${url}${PUSH_PATH}`, location.href),
      patienceMs: BEAT_MS + 10_000,
      firstRetryMs: FIRST_RETRY_MS,
      retryMs: RETRY_MS,
      heard(text) {
        if (text === '') return;
        const showing = readPush(text);
        listener.isWorking = isConnected = showing !== undefined;
        if (!showing) return;
        listener.heard++;
        take(showing);
      },
      lost() {
        listener.isWorking = isConnected;
        isConnected = false;
      },
    });
    // A socket from the last network is dead, and does not know it.
    window.addEventListener('online', () => socket.renew());
    socket.renew();
  }

  return listener;
}
