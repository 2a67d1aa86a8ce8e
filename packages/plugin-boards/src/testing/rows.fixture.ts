import type { Database } from '@fourship/core/server';
import { createHash } from 'node:crypto';
import { addRow } from '../server/store/rows.ts';
import { openStore } from '../server/store/tables.ts';
import { secretOf } from './boards.fixture.ts';

const FACTS = { time: 60, won: false, bots: false, room: false, builds: [] };

/** Stores a row as if its run had been proved. */
export function plantRow(database: Database, board: string, owner: number, score: number, bytes = 10, pilots = 1) {
  const hash = createHash('sha256').update(secretOf(owner)).digest('hex').slice(0, 32);
  const proof = { score, pilots, flightMark: `${owner} ${score}`, facts: FACTS, file: new Uint8Array(bytes) };
  return openStore(database).exclusively((db) => addRow(db, { board, owner: hash, name: `Pilot ${owner}` }, proof));
}
