import { allowAnyOrigin } from '@fourship/core/server';
import { build, tunablesOf, withOverrides, type Host, type Tunable, type TunableValues } from '@fourship/core/sim';
import type { ErrorRequestHandler, Express } from 'express';
import { usableValues } from '../../shared/overrides.ts';
import type { RevisionStore } from '../store/revisions.ts';
import { listsTag, tagOf } from './tags.ts';

const FLAGS = '/ofrep/v1/evaluate/flags';

/** OpenFeature's remote evaluation protocol. Every tunable is a number flag, the same in every context. */
export function addOfrepRoutes(host: Host, app: Express, revisions: RevisionStore): void {
  const tunables = tunablesOf(host.get(build).sim);
  app.use(FLAGS, host.get(allowAnyOrigin));

  app.post(FLAGS, async (request, response) => {
    const { revision, values } = await revisions.latest();
    // Defaults are in the tag, so that a release which changes one is noticed.
    const tag = tagOf({ revision, values: withOverrides(tunables, values) });
    response.set('ETag', tag);
    if (listsTag(request.get('If-None-Match'), tag)) return void response.status(304).end();
    const usable = usableValues(tunables, values);
    response.json({ flags: tunables.map((tunable) => evaluate(tunable, usable)), metadata: { revision } });
  });

  app.post(`${FLAGS}/:key`, async ({ params: { key } }, response) => {
    const tunable = tunables.find((candidate) => candidate.key === key);
    if (!tunable) {
      const errorDetails = `${key} is not a tunable in this build.`;
      return void response.status(404).json({ key, errorCode: 'FLAG_NOT_FOUND', errorDetails });
    }
    const { revision, values } = await revisions.latest();
    response.json({ ...evaluate(tunable, usableValues(tunables, values)), metadata: { revision } });
  });

  app.use(FLAGS, answerParseError);
}

function evaluate({ key, default: fallback }: Tunable, overrides: TunableValues): object {
  const variant = key in overrides ? 'override' : 'default';
  return { key, value: overrides[key] ?? fallback, reason: 'STATIC', variant };
}

/** The protocol has its own form for a body that cannot be read. */
const answerParseError: ErrorRequestHandler = (error: { type?: string }, { path }, response, next) => {
  if (error.type !== 'entity.parse.failed') return next(error);
  const key = path.slice(1) || undefined;
  response.status(400).json({ key, errorCode: 'PARSE_ERROR', errorDetails: 'The body is not a JSON object.' });
};
