import { database } from '@fourship/core/server';
import type { TestServerOptions } from '@fourship/kit/testing/server';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { serveLiveops } from '../liveops.fixture.ts';

/** What must hold of operators in every store. */
export function testOperators(emptyStore: () => Promise<TestServerOptions>) {
  test('a token is stored only as a hash, works on every process, and stops on all of them at once', async () => {
    const store = await emptyStore();
    const [one, other] = [await serveLiveops(store), await serveLiveops(store)];
    const add = (name: string) => one.signed('/api/operators', { method: 'POST', body: JSON.stringify({ name }) });
    const answers = await Promise.all([add('Zoë'), add('ZOË')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    const { token } = await answers.find(({ ok }) => ok)!.json();
    const readMetrics = (offered: string) => other.request('/metrics', { headers: { 'Fourship-Token': offered } });
    expect((await readMetrics(token)).status).toBe(200);
    const { rows } = await sql`select * from liveops_operators`.execute(one.host.get(database).kysely);
    expect(JSON.stringify(rows) + one.log()).not.toContain(token);

    await one.signed('/api/operators/zoë', { method: 'DELETE' });
    const { token: next } = await (await add('Zoë')).json();
    expect(await (await readMetrics(token)).json()).toMatchObject({ status: 401, code: 'token-revoked' });
    expect((await readMetrics(next)).status).toBe(200);
  });
}
