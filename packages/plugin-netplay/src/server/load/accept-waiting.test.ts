import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { acceptWaiting } from './accept-waiting.ts';

test('every connection that piled up while the process was busy is accepted before the next long task', async () => {
  let accepted = 0;
  const server = createServer((socket) => (accepted++, socket.destroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const knock = `for (let n = 0; n < 30; n++) net.connect(${port}, '127.0.0.1', function () { this.destroy(); });`;
  execFileSync(process.execPath, ['-e', knock]);
  await acceptWaiting(server);
  expect(accepted).toBe(30);
});
