import { parse } from '@fourship/core/sim';
import type { Request, Response } from 'express';
import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Page } from '../store/pages.ts';

const count = z.optional(z.pipe(z.coerce.number(), z.int32().check(z.gte(1))));
const querySchema = z.object({ limit: count, before: count });

/**
 * Answers as `response.json` would with the whole list, but a page in each turn of the event loop. With `?limit=N` it
 * gives that many, and a `Link` to the rest, whose `before` is the id of the last that was given.
 */
export async function sendList(
  request: Request,
  response: Response,
  pagesBelow: (before?: number) => AsyncIterable<Page<unknown>>,
): Promise<void> {
  const { limit = Infinity, before } = parse(querySchema, request.query, 'The query');
  // Held until the end, so that a store which fails half-way gives an error, and not half a list.
  const chunks: Buffer[] = [];
  const hash = createHash('sha1');
  function add(text: string): void {
    const chunk = Buffer.from(text);
    chunks.push(chunk);
    hash.update(chunk);
  }

  let listed = 0;
  let lastId = 0;
  add('[');
  for await (const page of pagesBelow(before)) {
    if (response.destroyed) return;
    const taken = page.slice(0, limit - listed);
    if (taken.length > 0) add((listed > 0 ? ',' : '') + taken.map(({ item }) => JSON.stringify(item)).join());
    listed += taken.length;
    lastId = taken.at(-1)?.id ?? lastId;
    if (taken.length === page.length) continue;
    response.links({ next: queryBelow(request, lastId) });
    break;
  }
  add(']');

  const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  response.set('ETag', `W/"${length.toString(16)}-${hash.digest('base64').slice(0, 27)}"`);
  if (request.fresh) return void response.status(304).end();
  response.type('json').set('Content-Length', `${length}`);
  // It fails only when the reader has gone.
  await pipeline(oneEachTurn(chunks), response).catch(() => undefined);
}

/** The query alone, which holds behind a proxy that serves the game under a path. */
function queryBelow({ url }: Request, id: number): string {
  const query = new URLSearchParams(url.slice(url.indexOf('?')));
  query.set('before', `${id}`);
  return `?${query.toString()}`;
}

async function* oneEachTurn(chunks: readonly Buffer[]): AsyncGenerator<Buffer> {
  for (const chunk of chunks) yield await nextTurn(chunk);
}
