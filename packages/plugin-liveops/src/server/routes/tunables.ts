import { allowAnyOrigin, metrics, requireToken, sendProblem } from '@fourship/core/server';
import { build, FourshipError, keysOf, parse, type Host, type TunableValues } from '@fourship/core/sim';
import type { Express } from 'express';
import { Gauge } from 'prom-client';
import * as z from 'zod/mini';
import { describeProblems } from '../../shared/keys.ts';
import { showingAt, type Showing } from '../../shared/overlays.ts';
import { foreignValues, revisionSchema, withoutKept } from '../../shared/overrides.ts';
import { PUSH_LINK } from '../../shared/push.ts';
import { checkInTurns, withSuggestions } from '../check-values.ts';
import { live } from '../live.ts';
import type { RevisionStore } from '../store/revisions.ts';
import type { Amend } from './amend.ts';
import { offeredNote, offeredValues } from './fields.ts';
import { sendList } from './send-list.ts';
import { listsTag, tagOf } from './tags.ts';

const publishSchema = z.object({
  values: offeredValues,
  note: offeredNote,
  /** A rollback also takes the overlays and the message of this revision. */
  restore: z.optional(revisionSchema),
});

/** Scripts send back the answer of `GET`, or an export, with its other fields. */
const KNOWN_FIELDS = ['values', 'note', 'restore', 'revision', 'running', 'message', 'format', 'version'];

/** `/api/tunables` and its history. */
export function addTunableRoutes(host: Host, app: Express, revisions: RevisionStore, amend: Amend): void {
  const tunables = keysOf(host.get(build).sim);
  const problem = host.get(sendProblem);
  let answer: { readonly showing: Showing; readonly tag: string; readonly text: string } | undefined;

  app.options('/api/tunables', host.get(allowAnyOrigin));
  app.get('/api/tunables', host.get(allowAnyOrigin), async (request, response) => {
    const showing = await revisions.showing();
    if (answer?.showing !== showing) answer = { showing, tag: tagOf(showing), text: JSON.stringify(showing) };
    response.set({ ETag: answer.tag, 'Cache-Control': 'no-cache', Link: PUSH_LINK });
    if (listsTag(request.get('If-None-Match'), answer.tag)) response.status(304).end();
    else response.type('json').send(answer.text);
  });

  app.get('/api/tunables/history', host.get(requireToken), (request, response) =>
    sendList(request, response, (before) => revisions.history(before)),
  );

  app.put('/api/tunables', host.get(requireToken), async (request, response) => {
    const condition = request.get('If-Match')?.trim() ?? '';
    if (condition === '' || condition === '*') {
      return problem(response, 428, 'Send If-Match with the ETag of GET /api/tunables, so that nobody is overwritten.');
    }
    const published = await amend(request, response, async (base) => {
      const { values, note, restore } = parse(publishSchema, request.body, 'The body');
      const offered = withoutKept(tunables, values, base.values);
      const errors = await withSuggestions(tunables, await checkInTurns(tunables, offered));
      if (errors.length > 0) return void problem(response, 422, describeProblems(errors), { errors });
      const kept = restore === undefined ? base : await revisions.find(restore);
      if (!kept) throw new FourshipError(`Revision ${restore} has not been published.`);
      const next = { ...foreignValues(tunables, base.values), ...(offered as TunableValues) };
      return { values: next, overlays: kept.overlays, message: kept.message, note };
    });
    if (!published) return;
    const ignored = Object.keys(request.body as object).filter((field) => !KNOWN_FIELDS.includes(field));
    response.json({ ...showingAt(published, Date.now()), ...(ignored.length > 0 && { ignored }) });
  });

  new Gauge({
    name: 'fourship_tunables_revision',
    help: 'The live revision of the tunables.',
    registers: [host.get(metrics)],
    collect() {
      this.set(host.get(live).value.revision);
    },
  });
}
