import { temporaryFolder } from '../server.fixture.ts';
import { testMigrations } from './migrate.fixture.ts';

testMigrations(async () => ({ data: temporaryFolder() }));
