import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A loopback proxy that wants `NAME:PASSWORD` and passes every header on, as nginx's `auth_basic` does. */
export async function startPasswordProxy(target: string, credentials: string) {
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    if (headers.authorization !== `Basic ${btoa(credentials)}`) {
      return void answer.writeHead(401, { 'WWW-Authenticate': 'Basic realm="staff"' }).end('<h1>401</h1>');
    }
    const passed = request(target + url, { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    stop: () => proxy.close().closeAllConnections(),
  };
}
