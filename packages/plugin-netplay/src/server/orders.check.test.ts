import { startPostgres } from '@fourship/kit/testing/server';
import { afterAll } from 'vitest';
import { testOrders } from './orders.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testOrders(async () => ({ database: await postgres.createDatabase() }));
