import { allowAnyOrigin, logger, metrics, requireToken, sendProblem } from '@fourship/core/server';
import { build, findTunableProblems, parse, tunablesOf, type Host, type TunableValues } from '@fourship/core/sim';
import type { Express, Response } from 'express';
import { Gauge } from 'prom-client';
import * as z from 'zod/mini';
import { changesBetween } from '../../shared/changes.ts';
import {
  describeProblems,
  foreignValues,
  MAX_NOTE_LENGTH,
  withoutKept,
  type Overrides,
} from '../../shared/overrides.ts';
import { live } from '../live.ts';
import type { RevisionStore } from '../store/revisions.ts';
import { listsTag, tagOf } from './tags.ts';

const publishSchema = z.object({
  // Not a record, which would drop a key named `__proto__` instead of refusing it.
  values: z.custom<Record<string, unknown>>(
    (values: unknown) => typeof values === 'object' && values !== null && !Array.isArray(values),
    'expected an object of keys and numbers',
  ),
  note: z._default(
    z.string().check(
      z.maxLength(MAX_NOTE_LENGTH),
      z.refine((note) => !note.includes('\0'), 'it holds a NUL character'),
    ),
    '',
  ),
});

/** `/api/tunables` and its history. */
export function addTunableRoutes(host: Host, app: Express, revisions: RevisionStore): void {
  const tunables = tunablesOf(host.get(build).sim);
  const problem = host.get(sendProblem);

  function refuseStale(response: Response, { revision, values }: Overrides): void {
    const detail = `Revision ${revision} is live, and If-Match names another: merge its changes and try again.`;
    problem(response, 412, detail, { revision, values });
  }

  app.options('/api/tunables', host.get(allowAnyOrigin));
  app.get('/api/tunables', host.get(allowAnyOrigin), async (request, response) => {
    const latest = await revisions.latest();
    response.set({ ETag: tagOf(latest), 'Cache-Control': 'no-cache' });
    if (listsTag(request.get('If-None-Match'), tagOf(latest))) response.status(304).end();
    else response.json(latest);
  });

  app.get('/api/tunables/history', host.get(requireToken), async (_request, response) => {
    response.json(await revisions.history());
  });

  app.put('/api/tunables', host.get(requireToken), async (request, response) => {
    const condition = request.get('If-Match')?.trim() ?? '';
    if (condition === '' || condition === '*') {
      return problem(response, 428, 'Send If-Match with the ETag of GET /api/tunables, so that nobody is overwritten.');
    }
    const base = await revisions.latest();
    if (!listsTag(condition, tagOf(base)) && !listsTag(condition, `${base.revision}`)) {
      return refuseStale(response, base);
    }
    const { values, note } = parse(publishSchema, request.body, 'The body');
    const offered = withoutKept(tunables, values, base.values);
    const errors = findTunableProblems(tunables, offered);
    if (errors.length > 0) return problem(response, 422, describeProblems(errors), { errors });

    const next = { ...foreignValues(tunables, base.values), ...(offered as TunableValues) };
    const published = await revisions.append(base, next, note);
    if (!published) return refuseStale(response, await revisions.latest());
    host.get(logger).info({ revision: published.revision, changes: changesBetween(base.values, next) }, 'published');
    response.set('ETag', tagOf(published)).json(published);
  });

  new Gauge({
    name: 'fourship_tunables_revision',
    help: 'The live revision of the tunables.',
    registers: [host.get(metrics)],
    collect() {
      this.set(host.get(live).current().revision);
    },
  });
}
