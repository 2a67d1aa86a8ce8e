import type { Database } from '@fourship/core/server';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Lease } from './lease.ts';
import migrations from './migrations.ts';
import { RoomStore, type RoomRecord } from './room-store.ts';

const record = (byte: number, changes: Partial<RoomRecord> = {}): RoomRecord => ({
  checkpoint: Buffer.of(byte),
  summary: {
    host: 1,
    run: 0,
    flying: false,
    trouble: 'none',
    mode: 'endless',
    options: {},
    difficulty: 'normal',
    plugins: [],
    slots: [],
    tick: 0,
    figures: {},
    enemies: 0,
    cost: 0,
  },
  seats: 1,
  visited: true,
  ...changes,
});

/** What the store must do on every database. `connect` gives an empty one. */
export function testRoomStore(connect: () => Promise<Database>) {
  async function open() {
    const database = await connect();
    for (const { up } of Object.values(migrations(database.dialect))) await up(database.kysely);
    const store = new RoomStore(database);
    const claim = (await store.create('CDF347', 'first', 'home', record(1)))!;
    const pass = (seconds: number) =>
      sql`update netplay_rooms set leased_until = leased_until - ${seconds * 1000}, expires_at = expires_at - ${seconds * 1000}`.execute(
        database.kysely,
      );
    return { store, claim, pass };
  }

  test('two rooms cannot have one code', async () => {
    const { store } = await open();
    expect(await store.create('CDF347', 'second', 'elsewhere', record(2))).toBeUndefined();
    expect(await store.find('CDF347')).toMatchObject({ owner: 'first', checkpoint: Buffer.of(1) });
  });

  test('a room is taken over only once its lease is out, by one process, and its old owner can write no more', async () => {
    const { store, claim, pass } = await open();
    await pass(-600);
    expect(await store.takeOver(claim, 'early')).toBeUndefined();
    await pass(603);
    const rivals = await Promise.all(['b', 'c', 'd'].map((owner) => store.takeOver(claim, owner)));
    expect(rivals.filter(Boolean)).toHaveLength(1);
    expect(await store.write(claim, record(9))).toBeUndefined();
    expect(await store.write(rivals.find(Boolean)!, record(2))).toMatchObject({ revision: 3 });
    expect((await store.find('CDF347'))!.checkpoint).toEqual(Buffer.of(2));
  });

  test('an owner stops within a second of its last write, goes on after the next, and never after a takeover', async () => {
    const { store, claim, pass } = await open();
    let now = 0;
    const lease = new Lease(store, claim, () => now);
    const states = [lease.good];
    const write = async () => states.push((await lease.write(() => record(1))) && lease.good);
    await write();
    now += 1000;
    states.push(lease.good);
    await write();
    await pass(3);
    await store.takeOver((await store.find('CDF347'))!, 'second');
    await write();
    expect([...states, lease.good]).toEqual([false, true, false, true, false, false]);
  });

  test('a room keeps only the snapshot that it names, whatever a former owner writes', async () => {
    const { store, claim, pass } = await open();
    const naming = (id: string) => record(1, { snapshot: { id, bytes: Buffer.from(id) } });
    const kept = async () =>
      Promise.all(['a', 'b', 'c'].map(async (id) => String((await store.readSnapshot('CDF347', id)) ?? '')));
    const stale = (await store.write((await store.write(claim, naming('a')))!, naming('a')))!;
    await pass(3);
    const taken = (await store.write((await store.takeOver(stale, 'second'))!, naming('b')))!;
    expect(await kept()).toEqual(['', 'b', '']);
    expect(await store.write(stale, naming('c'))).toBeUndefined();
    expect((await kept())[1]).toBe('b');
    const last = (await store.write(taken, naming('a')))!;
    expect(await kept()).toEqual(['a', '', '']);
    await store.remove(last.code);
    await store.removeExpired();
    expect(await kept()).toEqual(['', '', '']);
  });

  test('an empty room waits ten minutes, whoever knocks, and then expires and frees its code', async () => {
    const { store, claim, pass } = await open();
    await pass(540);
    await store.write(claim, record(1, { visited: false }), true);
    await store.removeExpired();
    const [listed] = await store.list();
    expect(listed.expiresInSeconds).toBeLessThanOrEqual(60);
    expect(await store.find('CDF347')).toMatchObject({ leased: false });
    await pass(61);
    expect([await store.find('CDF347'), await store.list(), await store.countCreatedBy('home')]).toEqual([
      undefined,
      [],
      0,
    ]);
    await store.removeExpired();
    expect(await store.create('CDF347', 'second', 'home', record(2))).toBeDefined();
    expect(await store.write({ ...claim, revision: 1 }, record(9))).toBeUndefined();
  });
}
