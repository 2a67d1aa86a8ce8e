import { build, parse, type Host } from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express } from 'express';
import * as z from 'zod/mini';
import { splitsAlike } from '../../shared/changes.ts';
import type { ExperimentAnswer } from '../../shared/experiment.ts';
import { compareSides } from '../experiment/compare-sides.ts';
import { vocabularyOf } from '../insight/vocabulary.ts';
import { itemsIn } from '../store/pages.ts';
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
    const overlay = (await revisions.latest()).overlays.find((each) => each.name === name);
    if (!overlay) return refuseUnknown(host, response, name);

    // Pooling runs from two shares would compare early players with late ones.
    const counted = new Set<number>();
    for await (const { revision, overlays } of itemsIn(revisions.history())) {
      if (overlays?.some((old) => old.name === name && splitsAlike(old, overlay))) counted.add(revision);
    }

    const comparison = compareSides(overlay, figures);
    const flownBy = { people: 0, bots: 0 };
    const modes = new Set<string>();
    let setAside = 0;
    for await (const run of itemsIn(runs.pages({ overlay: name }))) {
      if (!counted.has(run.revision)) {
        setAside++;
        continue;
      }
      const { mode, bots = false } = run;
      flownBy[bots ? 'bots' : 'people']++;
      modes.add(mode);
      if (bots === (query.bots === 'true') && mode === (query.mode ?? mode)) comparison.add(run);
    }
    const answer: ExperimentAnswer = { ...comparison.result(), flownBy, modes: [...modes].sort(), setAside };
    response.set('Cache-Control', 'no-store').json(answer);
  });
}
