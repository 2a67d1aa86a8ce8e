import { build, parse, type Host } from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express } from 'express';
import * as z from 'zod/mini';
import { splitsAlike } from '../../shared/changes.ts';
import type { ExperimentAnswer } from '../../shared/experiment.ts';
import { compareSides } from '../experiment/compare-sides.ts';
import { vocabularyOf } from '../insight/vocabulary.ts';
import type { RevisionStore } from '../store/revisions.ts';
import type { RunStore } from '../store/runs.ts';
import { refuseUnknown } from './overlays.ts';

const querySchema = z.object({ bots: z.optional(z.enum(['true', 'false'])), mode: z.optional(z.string()) });

/** `/api/overlays/NAME/experiment` compares people's runs, or with `bots=true` those of bots. */
export function addExperimentRoute(host: Host, app: Express, revisions: RevisionStore, runs: RunStore): void {
  const { figures } = vocabularyOf(host.get(build).sim);
  const path = '/api/overlays/:name/experiment';
  app.get<{ name: string }>(path, host.get(requireRole)('viewer'), async (request, response) => {
    const { name } = request.params;
    const query = parse(querySchema, request.query, 'The query');
    const history = await revisions.history();
    const overlay = history.at(0)?.overlays?.find((each) => each.name === name);
    if (!overlay) return refuseUnknown(host, response, name);

    // Pooling runs from two shares would compare early players with late ones.
    const alike = history.filter(({ overlays }) =>
      overlays?.some((old) => old.name === name && splitsAlike(old, overlay)),
    );
    const counted = new Set(alike.map(({ revision }) => revision));
    const reported = await runs.list({ overlay: name });
    const usable = reported.filter(({ revision }) => counted.has(revision));
    const [people, bots] = [false, true].map((wanted) => usable.filter((run) => (run.bots ?? false) === wanted));
    const chosen = (query.bots === 'true' ? bots : people).filter(({ mode }) => mode === (query.mode ?? mode));
    const answer: ExperimentAnswer = {
      ...compareSides(overlay, figures, chosen),
      flownBy: { people: people.length, bots: bots.length },
      modes: [...new Set(usable.map(({ mode }) => mode))].sort(),
      setAside: reported.length - usable.length,
    };
    response.set('Cache-Control', 'no-store').json(answer);
  });
}
