import { afterAll } from 'vitest';
import { startPostgres } from '../../../../../tools/testing/postgres.fixture.ts';
import { testStore } from './suite.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testStore(async () => ({ database: await postgres.createDatabase() }));
