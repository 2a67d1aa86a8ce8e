import { database, defineServerPlugin } from '@fourship/core/server';
import { OWNER_HEADER, UPLOAD_TYPE } from '@fourship/kit/sim';
import { runTestCommand, startTestServer, temporaryFolder, type TestServerOptions } from '@fourship/kit/testing/server';
import replayServer from '@fourship/plugin-replay/server';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { linkLimits, type LinkLimits } from '../contract/index.ts';
import { writeUpload, type Upload } from '../shared/upload.ts';
import shareServer from './index.ts';
import { DAY_MS, LinkStore } from './link-store.ts';

export const [ADA, BO] = ['a'.repeat(32), 'b'.repeat(32)];
export const REPLAY = readFileSync(new URL('../../../plugin-replay/samples/golden-lost.fsreplay', import.meta.url));
const PICTURE = Buffer.of(0xff, 0xd8, 0xff, 0xe0, 1, 2, 3);
const PLUGINS = [replayServer, shareServer];
const KB = 1024;

export function uploadOf(link: Partial<Upload['link']> = {}, files: Partial<Upload['files']> = {}) {
  return writeUpload({
    link: { title: 'Ada in Mission', description: '12 points', time: 600, ...link },
    files: { replay: REPLAY, moment: Buffer.of(7, 7), picture: PICTURE, ...files },
  });
}

/** A link of exactly 100 kB. */
const heavy = (time: number) => uploadOf({ time }, { moment: Buffer.alloc(100 * KB - REPLAY.length - PICTURE.length) });

export async function serveLinks(options: TestServerOptions = {}, limits: Partial<LinkLimits> = {}) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'game'));
  writeFileSync(join(folder, 'game/index.html'), '<head><meta charset="utf-8"></head><body></body>');
  const provides = [linkLimits.provide(() => ({ ...linkLimits.fallback!, ...limits }))];
  const plugins = [...PLUGINS, defineServerPlugin({ id: 'limits', core: { min: 2 }, provides })];
  const server = await startTestServer({ server: plugins, folder, ...options });
  const post = (body: Uint8Array<ArrayBuffer>, owner = ADA) =>
    server.request('/api/links', {
      method: 'POST',
      body,
      headers: { 'Content-Type': UPLOAD_TYPE, [OWNER_HEADER]: owner },
    });
  const share = async (body = uploadOf(), owner = ADA) => (await post(body, owner)).json();
  const statusOf = async (path: string) => (await server.request(`/api/links/${path}`)).status;
  return {
    ...server,
    post,
    share,
    statusOf,
    bytesOf: async (path: string) => Buffer.from(await (await server.request(`/api/links/${path}`)).arrayBuffer()),
    linksOf: async (owner: string) =>
      (await server.request('/api/links/mine', { headers: { [OWNER_HEADER]: owner } })).json(),
    withdraw: (id: string, owner: string) =>
      server.request(`/api/links/${id}/withdrawal`, { method: 'POST', headers: { [OWNER_HEADER]: owner } }),
    storedFiles: async () =>
      (await server.host.get(database).kysely.selectFrom('share_files').select('link').execute()).length,
  };
}

export function passDays(days: number) {
  vi.setSystemTime(Date.now() + days * DAY_MS);
  onTestFinished(() => void vi.useRealTimers());
}

/** What links must do in every store. `emptyStore` gives the flags of a new one. */
export function testLinks(emptyStore: () => Promise<{ database?: string }>) {
  test('a link gives back its run to anybody, and only its maker can withdraw it', async () => {
    const server = await serveLinks(await emptyStore());
    const title = `'); drop table share_links; -- \0é🚀`;
    const { id } = await server.share(uploadOf({ title }));
    expect(await (await server.request(`/api/links/${id.toUpperCase()}`)).json()).toMatchObject({ title, time: 600 });
    const files = await Promise.all(['replay', 'moment', 'picture.jpg'].map((name) => server.bytesOf(`${id}/${name}`)));
    expect(files).toEqual([REPLAY, Buffer.of(7, 7), PICTURE]);
    expect([await server.linksOf(ADA), await server.linksOf(BO)]).toMatchObject([[{ id, title }], []]);

    expect(await (await server.withdraw(id, BO)).json()).toMatchObject({ code: 'not-your-link' });
    expect(await server.statusOf(id)).toBe(200);
    for (let presses = 0; presses < 2; presses++) expect((await server.withdraw(id, ADA)).status).toBe(204);
    for (const path of ['', '/replay', '/moment', '/picture.jpg']) expect(await server.statusOf(id + path)).toBe(404);
    expect([await server.linksOf(ADA), await server.storedFiles()]).toEqual([[], 0]);
  });

  test('a full store drops the links opened longest ago, and never one that is in use', async () => {
    const server = await serveLinks(await emptyStore(), { totalBytes: 300 * KB });
    const ids = [];
    for (const time of [1, 2, 3]) {
      ids.push((await server.share(heavy(time))).id);
      passDays(1);
    }
    expect(await server.share(heavy(4))).toMatchObject({ code: 'links-full' });
    passDays(7);
    await server.statusOf(ids[0]);
    ids.push((await server.share(heavy(4))).id);
    expect(await Promise.all(ids.map((id) => server.statusOf(`${id}/replay`)))).toEqual([200, 404, 200, 200]);
    expect(await server.storedFiles()).toBe(9);
  });

  test('a link lasts 90 days from when it was last opened, and is then deleted', async () => {
    const server = await serveLinks(await emptyStore());
    const [opened, forgotten] = [await server.share(uploadOf({ time: 1 })), await server.share(uploadOf({ time: 2 }))];
    passDays(89);
    await server.statusOf(opened.id);
    passDays(2);
    expect([await server.statusOf(opened.id), await server.statusOf(forgotten.id)]).toEqual([200, 404]);
    await new LinkStore(server.host.get(database), linkLimits.fallback!).sweep();
    expect(await server.storedFiles()).toBe(3);
  });

  test('links are in a backup, with their files and their owners', async () => {
    const [from, to] = [await emptyStore(), await emptyStore()].map((store) => ({ ...store, data: temporaryFolder() }));
    const { id } = await (await serveLinks(from)).share();
    const file = join(temporaryFolder(), 'links.backup');
    for (const [command, { data, database: url }] of [
      ['backup', from],
      ['restore', to],
    ] as const) {
      const flags = ['--data', data, ...(url ? ['--database', url] : [])];
      expect((await runTestCommand([command, file, ...flags], { server: PLUGINS })).stderr).toBe('');
    }
    const restored = await serveLinks(to);
    expect([await restored.bytesOf(`${id}/replay`), await restored.linksOf(ADA)]).toMatchObject([REPLAY, [{ id }]]);
  });
}
