import { WebSocket } from 'ws';

/** A socket that is opened again whenever it closes. */
export interface KeptOpen {
  /** Dropped while there is no connection. */
  send(text: string): void;
  close(): void;
}

/** What such a socket does. `retryMs` is cut by up to half, by chance. */
export interface OpenPlan {
  readonly retryMs: number;
  readonly headers?: Record<string, string>;
  readonly greeting?: string;
  readonly heard: (text: string) => void;
}

/** As a page's `keepSocket`, with the headers that a browser cannot set. */
export function keepOpen(url: string, { retryMs, headers, greeting, heard }: OpenPlan): KeptOpen {
  let socket: WebSocket;
  let retry: NodeJS.Timeout | undefined;

  function open(): void {
    socket = new WebSocket(url, { headers })
      .on('open', () => void (greeting && socket.send(greeting)))
      .on('message', (data: Buffer) => void (data.length > 0 && heard(data.toString())))
      .on('error', () => undefined)
      .on('close', () => (retry = setTimeout(open, retryMs * (0.5 + Math.random() / 2))));
  }

  open();
  return {
    send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
    close() {
      clearTimeout(retry);
      socket.removeAllListeners('close').terminate();
    },
  };
}
