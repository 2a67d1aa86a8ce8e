import { sendProblem } from '@fourship/core/server';
import {
  build,
  compareText,
  findTunableProblems,
  FourshipError,
  keysOf,
  parse,
  type Host,
  type TunableValues,
} from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express, Response } from 'express';
import * as z from 'zod/mini';
import { describeProblems } from '../../shared/keys.ts';
import { faultInName, MOST } from '../../shared/overlay-limits.ts';
import { showingAt, stateAt, type ListedOverlay, type Overlay } from '../../shared/overlays.ts';
import { withoutKept } from '../../shared/overrides.ts';
import { withSuggestions } from '../check-values.ts';
import type { RevisionStore } from '../store/revisions.ts';
import type { Amend } from './amend.ts';
import { offeredNote, offeredValues } from './fields.ts';
import { tagOf } from './tags.ts';

const NOT_A_TIME = 'it must be an ISO time with its zone, such as 2027-03-05T18:00:00Z or 2027-03-05T19:00:00+01:00';
const NOT_A_SHARE = 'it must be from 0 to 1, so a tenth of the players is 0.1';

// ISO 8601 lets the seconds be left out.
const isoTime = z.union(
  [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
  NOT_A_TIME,
);

// Strict, since a misspelt `until` would make an overlay that never ends.
const bodySchema = z.strictObject({
  values: offeredValues,
  note: offeredNote,
  from: z.nullish(isoTime),
  until: z.nullish(isoTime),
  share: z.nullish(z.number(NOT_A_SHARE).check(z.gte(0, NOT_A_SHARE), z.lte(1, NOT_A_SHARE))),
  // Scripts send back what they were given.
  name: z.optional(z.unknown()),
  state: z.optional(z.unknown()),
  revision: z.optional(z.unknown()),
});

/** Its values have yet to be checked. */
function readOverlay(name: string, body: unknown): Overlay {
  const badName = faultInName(name);
  if (badName) throw new FourshipError(badName, { code: 'bad-name' });
  const { values, note, share, ...times } = parse(bodySchema, body, 'The body');
  const [from, until] = [times.from, times.until].map((time) => (time ? new Date(time).toISOString() : undefined));
  if (from && until && Date.parse(until) <= Date.parse(from)) {
    throw new FourshipError('An overlay must end after it starts.', { code: 'ends-before-start' });
  }
  if (Object.keys(values).length > MOST.values) {
    throw new FourshipError(`An overlay holds at most ${MOST.values} values.`, { code: 'too-many-values' });
  }
  return { name, values: values as TunableValues, share: share ?? 1, note, from, until };
}

const withState = (overlay: Overlay): ListedOverlay => ({ ...overlay, state: stateAt(overlay, Date.now()) });

/** Answers 404. */
export function refuseUnknown(host: Host, response: Response, name: string): void {
  host.get(sendProblem)(response, 404, `There is no overlay named ${JSON.stringify(name)}.`);
}

/** `/api/overlays`. Each write is a revision. */
export function addOverlayRoutes(host: Host, app: Express, revisions: RevisionStore, amend: Amend): void {
  const keys = keysOf(host.get(build).sim);
  const needs = host.get(requireRole);

  app.get('/api/overlays', needs('viewer'), async (_request, response) => {
    const latest = await revisions.latest();
    // No ETag can stand for the states too, so this one is only for If-Match.
    response.set({ ETag: tagOf(showingAt(latest, Date.now())), 'Cache-Control': 'no-store' });
    response.type('json').end(JSON.stringify(latest.overlays.map(withState)));
  });

  app.put<{ name: string }>('/api/overlays/:name', needs('editor'), async (request, response) => {
    const overlay = readOverlay(request.params.name, request.body);
    const published = await amend(request, response, async ({ overlays }) => {
      const old = overlays.find(({ name }) => name === overlay.name);
      const offered = withoutKept(keys, overlay.values, old?.values ?? {});
      // Only bounds: `amend` checks the rules, on these values together with the rest.
      const errors = await withSuggestions(keys, findTunableProblems(keys, offered));
      if (errors.length > 0) return void host.get(sendProblem)(response, 422, describeProblems(errors), { errors });
      const next = [...overlays.filter((each) => each !== old), overlay];
      return { overlays: next.sort((one, other) => compareText(one.name, other.name)), note: overlay.note };
    });
    if (published) response.json({ revision: published.revision, ...withState(overlay) });
  });

  app.delete<{ name: string }>('/api/overlays/:name', needs('editor'), async (request, response) => {
    const { name } = request.params;
    const published = await amend(request, response, ({ overlays }) => {
      const rest = overlays.filter((overlay) => overlay.name !== name);
      if (rest.length === overlays.length) return void refuseUnknown(host, response, name);
      return { overlays: rest, note: `Delete the overlay ${name}` };
    });
    if (published) response.json({ revision: published.revision });
  });
}
