import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { testRoomStore } from './room-store.fixture.ts';

testRoomStore(async () => ({
  dialect: 'sqlite',
  kysely: new Kysely({ dialect: new SqliteDialect({ database: new Sqlite(':memory:') }) }),
}));
