import { startPostgres } from '@fourship/kit/testing/server';
import { afterAll } from 'vitest';
import { testLinks } from './suite.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testLinks(async () => ({ database: await postgres.createDatabase() }));
