import type { Database } from '@fourship/core/server';
import { refusal } from '@fourship/kit/sim';
import type { Kysely, Selectable, SelectQueryBuilder } from 'kysely';
import { createHash, randomInt } from 'node:crypto';
import type { LinkLimits } from '../contract/index.ts';
import { ID_ALPHABET, ID_LENGTH } from '../shared/address.ts';
import { KEPT_DAYS, LINK_FILES, linkDocument, type KeptLink, type Link, type LinkFile } from '../shared/link.ts';
import type { Upload } from '../shared/upload.ts';
import type { LinkTables } from './migrations.ts';

/** A day, in milliseconds. */
export const DAY_MS: number = 24 * 60 * 60 * 1000;

/** A link that many open is written to no more often than this. */
const VISIT_PRECISION_MS = 60 * 60 * 1000;

/** The least that a link counts as, which bounds the number of rows as well as their size. */
const MIN_LINK_BYTES = 16 * 1024;

/** The most links that are dropped in one statement, or listed for an operator. */
const BATCH = 200;

type Tables = Kysely<LinkTables>;
type Row = Selectable<LinkTables['share_links']>;

const readAbout = (about: string): Link => linkDocument.read(JSON.parse(about), 'A stored link');
const asKept = ({ id, about, made_at }: Row): KeptLink => ({ id, title: readAbout(about).title, madeAt: made_at });
const newId = (): string =>
  Array.from({ length: ID_LENGTH }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('');

/** What an upload counts for against the limits. */
export function weightOf({ files }: Upload): number {
  return Math.max(
    MIN_LINK_BYTES,
    LINK_FILES.reduce((sum, name) => sum + files[name].length, 0),
  );
}

async function drop(db: Tables, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.deleteFrom('share_files').where('link', 'in', ids).execute();
  await db.deleteFrom('share_links').where('id', 'in', ids).execute();
}

/** The server's links, within its limits. */
export class LinkStore {
  private readonly db: Tables;
  private readonly limits: LinkLimits;

  constructor({ kysely }: Database, limits: LinkLimits) {
    this.db = kysely.withTables<LinkTables>();
    this.limits = limits;
  }

  /** Keeps a link, or gives the one that this owner has already made of the same moment. A refusal changes nothing. */
  add(owner: string, upload: Upload): Promise<KeptLink> {
    const { link, files } = upload;
    const digest = createHash('sha256').update(`${link.time} `).update(files.replay).digest('base64url');
    const [now, bytes] = [Date.now(), weightOf(upload)];
    return this.db.transaction().execute(async (db) => {
      const own = await this.liveRows(db).where('owner', '=', owner).execute();
      const same = own.find((row) => row.digest === digest);
      if (same) {
        await db.updateTable('share_links').set({ opened_at: now }).where('id', '=', same.id).execute();
        return asKept(same);
      }
      if (own.length >= this.limits.perOwner) {
        const values = { count: this.limits.perOwner };
        throw refusal(
          'too-many-links',
          'You have {count} links, which is the limit. Withdraw one under Shared links.',
          values,
        );
      }
      await this.makeRoom(db, bytes);
      const about = JSON.stringify(linkDocument.write(link));
      const row = { id: newId(), owner, digest, about, bytes, made_at: now, opened_at: now };
      await db.insertInto('share_links').values(row).execute();
      const sent = LINK_FILES.filter((name) => files[name].length > 0);
      await db
        .insertInto('share_files')
        .values(sent.map((name) => ({ link: row.id, name, content: Buffer.from(files[name]) })))
        .execute();
      return asKept(row);
    });
  }

  /** What a link says, and which files it has. */
  async find(id: string): Promise<{ link: Link; files: readonly string[] } | undefined> {
    const row = await this.liveRows(this.db).where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const files = await this.db.selectFrom('share_files').select('name').where('link', '=', id).execute();
    return { link: readAbout(row.about), files: files.map(({ name }) => name) };
  }

  async readFile(id: string, name: LinkFile): Promise<Buffer | undefined> {
    const files = this.db.selectFrom('share_files').select('content');
    return (await files.where('link', '=', id).where('name', '=', name).executeTakeFirst())?.content;
  }

  /** Starts a link's time again. */
  async noteVisit(id: string): Promise<void> {
    const now = Date.now();
    const link = this.db.updateTable('share_links').set({ opened_at: now }).where('id', '=', id);
    await link.where('opened_at', '<', now - VISIT_PRECISION_MS).execute();
  }

  /** The newest first: all of one owner's, or with none the latest of everybody's. */
  async list(owner?: string): Promise<KeptLink[]> {
    const rows = this.liveRows(this.db).orderBy('made_at', 'desc').orderBy('id');
    return (await (owner === undefined ? rows.limit(BATCH) : rows.where('owner', '=', owner)).execute()).map(asKept);
  }

  /** Forgets a link, if it is still there. With `owner`, anybody else's is refused. */
  remove(id: string, owner?: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      const row = await db.selectFrom('share_links').select('owner').where('id', '=', id).executeTakeFirst();
      if (row && owner !== undefined && row.owner !== owner)
        throw refusal('not-your-link', 'Only the browser that made a link can withdraw it.');
      await drop(db, [id]);
    });
  }

  /** Deletes some of the links that have expired. None of them is served meanwhile. */
  sweep(): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await drop(
        db,
        (await this.idleFor(db, KEPT_DAYS)).map(({ id }) => id),
      );
    });
  }

  private liveRows(db: Tables): SelectQueryBuilder<LinkTables, 'share_links', Row> {
    return db
      .selectFrom('share_links')
      .selectAll()
      .where('opened_at', '>=', Date.now() - KEPT_DAYS * DAY_MS);
  }

  /** The longest unopened first. */
  private idleFor(db: Tables, days: number): Promise<Pick<Row, 'id' | 'bytes'>[]> {
    const idle = db
      .selectFrom('share_links')
      .select(['id', 'bytes'])
      .where('opened_at', '<', Date.now() - days * DAY_MS);
    return idle.orderBy('opened_at').limit(BATCH).execute();
  }

  private async makeRoom(db: Tables, bytes: number): Promise<void> {
    const total = db.selectFrom('share_links').select(({ fn }) => fn.sum('bytes').as('used'));
    let excess = Number((await total.executeTakeFirstOrThrow()).used) + bytes - this.limits.totalBytes;
    while (excess > 0) {
      const idle = await this.idleFor(db, this.limits.safeDays);
      if (idle.length === 0)
        throw refusal('links-full', 'The server has no room for another link. Try again in a few days.');
      const dropped = idle.filter((row) => (excess -= row.bytes) + row.bytes > 0);
      await drop(
        db,
        dropped.map(({ id }) => id),
      );
    }
  }
}
