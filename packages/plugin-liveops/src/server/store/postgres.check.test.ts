import { startPostgres } from '@fourship/kit/testing/server';
import { afterAll } from 'vitest';
import { testStore } from './suite.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testStore(async () => ({ database: await postgres.createDatabase() }));
