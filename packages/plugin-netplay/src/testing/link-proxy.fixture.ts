import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** 150 ms there and back, give or take 30. */
export const POOR_LINK = { delayMs: 75, jitterMs: 15 };

/** A TCP proxy on loopback that delays each way and keeps the order, as a real link does. It can be cut or stalled. */
export async function startLinkProxy(targetPort: number, { delayMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set<Socket>();
  const state = { blocked: false, stalled: false, bytesDown: 0 };

  function carry(from: Socket, to: Socket) {
    let line = Promise.resolve();
    const later = (act: () => void) => {
      const due = performance.now() + delayMs + (Math.random() * 2 - 1) * jitterMs;
      line = line.then(async () => {
        if (due > performance.now()) await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
        act();
      });
    };
    sockets.add(from);
    from.on('data', (chunk) => later(() => state.stalled || to.write(chunk)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (state.blocked) return void near.destroy();
    const far = connect({ port: targetPort, host: '127.0.0.1', noDelay: true });
    far.on('data', (chunk) => (state.bytesDown += chunk.length));
    carry(near, far);
    carry(far, near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    cut,
    stop() {
      cut();
      server.close();
    },
  };
}
