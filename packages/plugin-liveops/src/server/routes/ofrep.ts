import { allowAnyOrigin } from '@fourship/core/server';
import { build, keysOf, type Host, type Tunable, type TunableValues } from '@fourship/core/sim';
import type { ErrorRequestHandler, Express } from 'express';
import { isSplit, valuesFor, type RunningOverlay, type Showing } from '../../shared/overlays.ts';
import { usableInTurns } from '../check-values.ts';
import { mapInTurns } from '../in-turns.ts';
import type { RevisionStore } from '../store/revisions.ts';
import { listsTag, tagOfText } from './tags.ts';

/** OpenFeature's providers add the path to their `baseUrl`, even to one that ends in a slash. */
const FLAGS = ['/ofrep/v1/evaluate/flags', '//ofrep/v1/evaluate/flags'];

/** What is live for one context. */
interface Evaluation {
  readonly revision: number;
  readonly values: TunableValues;
  readonly running: readonly RunningOverlay[];
  readonly sides: Readonly<Record<string, string>>;
}

interface BulkAnswer {
  readonly tag: string;
  readonly text: string;
}

/** OpenFeature's remote evaluation protocol. Every key is a number flag, and `targetingKey` decides the sides. */
export function addOfrepRoutes(host: Host, app: Express, revisions: RevisionStore): void {
  const tunables = keysOf(host.get(build).sim);
  app.use(FLAGS, host.get(allowAnyOrigin));

  /** By the sides, of which the overlays' limits allow 32 mixes. */
  const evaluations = new WeakMap<Showing, Map<string, Promise<Evaluation>>>();
  const answers = new WeakMap<Evaluation, Promise<BulkAnswer>>();

  async function evaluateFor(body: unknown): Promise<Evaluation> {
    const showing = await revisions.showing();
    const { revision, values, sides = {} } = valuesFor(showing, targetingKeyIn(body));
    const known = evaluations.get(showing) ?? new Map<string, Promise<Evaluation>>();
    const mix = Object.values(sides).join();
    const running = showing.running ?? [];
    const evaluation =
      known.get(mix) ??
      usableInTurns(tunables, values).then((usable) => ({ revision, values: usable, running, sides }));
    evaluations.set(showing, known.set(mix, evaluation));
    return evaluation;
  }

  async function answerWith(evaluation: Evaluation): Promise<BulkAnswer> {
    const { revision } = evaluation;
    const flags = (await mapInTurns(tunables, (tunable) => `{${describeFlag(tunable, evaluation)}}`)).join(',');
    // Of the answer itself, which also changes with the context, the clock and a release's defaults.
    return { tag: tagOfText(revision, flags), text: `{"flags":[${flags}],"metadata":{"revision":${revision}}}` };
  }

  app.post(FLAGS, async (request, response) => {
    const evaluation = await evaluateFor(request.body);
    const answering = answers.get(evaluation) ?? answerWith(evaluation);
    answers.set(evaluation, answering);
    const answer = await answering;
    response.set('ETag', answer.tag);
    if (listsTag(request.get('If-None-Match'), answer.tag)) return void response.status(304).end();
    response.type('json').send(answer.text);
  });

  const single = FLAGS.map((path) => `${path}/:key`);
  app.post<{ key: string }>(single, async (request, response) => {
    const { key } = request.params;
    const tunable = tunables.find((candidate) => candidate.key === key);
    if (!tunable) {
      const errorDetails = `${key} is not a tunable in this build.`;
      return void response.status(404).json({ key, errorCode: 'FLAG_NOT_FOUND', errorDetails });
    }
    const evaluation = await evaluateFor(request.body);
    response.type('json').send(`{${describeFlag(tunable, evaluation)},"metadata":{"revision":${evaluation.revision}}}`);
  });

  app.use(FLAGS, answerParseError);
}

/** The protocol asks for text, but a player's id is often sent as a number. */
function targetingKeyIn(body: unknown): string | undefined {
  const key = (body as { context?: { targetingKey?: unknown } } | undefined)?.context?.targetingKey;
  return typeof key === 'number' || (typeof key === 'string' && key !== '') ? `${key}` : undefined;
}

/** A flag's fields as JSON text. Strict clients read 4 and 4.5 as two types, and `JSON.stringify` cannot write 4.0. */
function describeFlag({ key, default: fallback, integer }: Tunable, { values, running, sides }: Evaluation): string {
  const value = values[key] ?? fallback;
  const written = !integer && Number.isInteger(value) ? value.toFixed(1) : value;
  const overlay = running.find((each) => key in each.values);
  const published = key in values ? 'override' : 'default';
  const variant = overlay && sides[overlay.name] === 'on' ? `overlay:${overlay.name}` : published;
  const reason = overlay && isSplit(overlay) ? 'SPLIT' : 'STATIC';
  return `"key":${JSON.stringify(key)},"value":${written},"reason":"${reason}","variant":"${variant}"`;
}

/** The protocol has its own form for a body that cannot be read. */
const answerParseError: ErrorRequestHandler = (error: { type?: string }, { path }, response, next) => {
  if (error.type !== 'entity.parse.failed') return next(error);
  const key = path.slice(1) || undefined;
  response.status(400).json({ key, errorCode: 'PARSE_ERROR', errorDetails: 'The body is not a JSON object.' });
};
