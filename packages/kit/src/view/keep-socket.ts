/** What a kept socket is for. */
export interface SocketPlan {
  /** An http or https address. */
  readonly url: URL;
  /** Said first on each connection. */
  readonly greeting?: () => string;
  /** A connection that has been silent for this long is given up, since one whose network has changed never closes. */
  readonly patienceMs: number;
  /** The wait before the first try after a loss, which then doubles. Each wait is cut by up to half, by chance. */
  readonly firstRetryMs?: number;
  /** The longest wait between tries. */
  readonly retryMs: number;
  readonly opened?: () => void;
  readonly heard: (text: string) => void;
  /** `code` is the server's, if it hung up. Another try follows, unless this calls `stop`. */
  readonly lost: (code?: number) => void;
}

/** A WebSocket that comes back by itself. */
export interface KeptSocket {
  /** Dropped while there is no connection. */
  send(text: string): void;
  /** Starts a new connection now, in place of any that there is. */
  renew(): void;
  stop(): void;
}

const FIRST_RETRY_MS = 200;

/** It connects at the first `renew`. */
export function keepSocket(plan: SocketPlan): KeptSocket {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let heardAt = 0;

  function stop(): void {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lose(code?: number): void {
    stop();
    // Spread out, so that a server which restarts is not met by everybody at once.
    const wait = Math.min(plan.retryMs, (plan.firstRetryMs ?? FIRST_RETRY_MS) * 2 ** failures++);
    timer = setTimeout(renew, wait * (0.5 + Math.random() / 2));
    plan.lost(code);
  }

  function watch(): void {
    const left = heardAt + plan.patienceMs - performance.now();
    if (left > 0) timer = setTimeout(watch, left);
    else lose();
  }

  function renew(): void {
    stop();
    try {
      socket = new WebSocket(plan.url.href.replace(/^http/, 'ws'));
    } catch {
      // A secure page may not reach a plain server.
      return lose();
    }
    heardAt = performance.now();
    watch();
    socket.onopen = () => {
      if (plan.greeting) socket?.send(plan.greeting());
      plan.opened?.();
    };
    socket.onmessage = ({ data }) => {
      failures = 0;
      heardAt = performance.now();
      plan.heard(String(data));
    };
    socket.onclose = ({ code }) => lose(code);
  }

  return { send: (text) => void (socket?.readyState === WebSocket.OPEN && socket.send(text)), renew, stop };
}
