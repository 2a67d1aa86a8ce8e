import { randomUUID } from 'node:crypto';
import { boardDocument, type Board, type PinnedBoard } from '../../shared/documents.ts';
import type { Kind } from '../../shared/kinds.ts';
import type { Store, Tables } from './tables.ts';

const COLUMNS = ['id', 'kind', 'sector', 'sector_name', 'opens_at', 'closes_at'] as const;

function boardOf(row: Pick<Tables['boards_boards'], (typeof COLUMNS)[number]>): Board {
  const sector = row.sector === null ? null : { id: row.sector, name: row.sector_name ?? row.sector };
  return { id: row.id, kind: row.kind as Kind, sector, opensAt: row.opens_at, closesAt: row.closes_at };
}

/** The boards and their setups. */
export class BoardStore {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Keeps a board, unless there is one with its id. */
  async add(pinned: PinnedBoard): Promise<void> {
    const { id, kind, sector, opensAt, closesAt } = pinned.board;
    await this.store.db
      .insertInto('boards_boards')
      .values({
        id,
        kind,
        sector: sector?.id ?? null,
        sector_name: sector?.name ?? null,
        opens_at: opensAt,
        closes_at: closesAt,
        stamp: randomUUID(),
        bytes: 0,
        pinned: JSON.stringify(boardDocument.write(pinned)),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find(id: string): Promise<Board | undefined> {
    const row = await this.store.db.selectFrom('boards_boards').select(COLUMNS).where('id', '=', id).executeTakeFirst();
    return row && boardOf(row);
  }

  /** Newest first. */
  async list(): Promise<Board[]> {
    const query = this.store.db.selectFrom('boards_boards').select(COLUMNS).orderBy('opens_at', 'desc').orderBy('id');
    return (await query.execute()).map(boardOf);
  }

  async read(id: string): Promise<{ stamp: string; pinned: PinnedBoard } | undefined> {
    const query = this.store.db.selectFrom('boards_boards').select(['stamp', 'pinned']).where('id', '=', id);
    const row = await query.executeTakeFirst();
    return row && { stamp: row.stamp, pinned: boardDocument.read(JSON.parse(row.pinned), `The board ${id}`) };
  }

  /** By id, for those of these boards that exist. */
  async stampsOf(ids: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.store.db
      .selectFrom('boards_boards')
      .select(['id', 'stamp'])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map(({ id, stamp }) => [id, stamp]));
  }
}
