import { logger, sendProblem } from '@fourship/core/server';
import { build, keysOf, type Host } from '@fourship/core/sim';
import { operatorOf } from '@fourship/kit/server';
import type { Request, Response } from 'express';
import { changesBetween, overlayChanges } from '../../shared/changes.ts';
import { showingAt, type Published } from '../../shared/overlays.ts';
import { findNewFault } from '../check-overlays.ts';
import type { Publish, RevisionStore } from '../store/revisions.ts';
import { namesRevision, tagOf } from './tags.ts';

/** Works out a write from the revision that it follows. It gives undefined once it has answered with a refusal. */
type Change = (base: Published) => Amendment | Promise<Amendment>;
type Amendment = Omit<Publish, 'by'> | undefined;

/** Publishes a change and sets the new ETag. Undefined means that the request has been refused, and answered. */
export type Amend = (request: Request, response: Response, change: Change) => Promise<Published | undefined>;

/** The one way that routes write a revision. With no `If-Match`, a write that loses a race is made again on the winner. */
export function createAmend(host: Host, revisions: RevisionStore): Amend {
  const keys = keysOf(host.get(build).sim);
  const problem = host.get(sendProblem);

  return async function amend(request, response, change) {
    const base = await revisions.latest();
    const condition = request.get('If-Match')?.trim() ?? '*';
    if (condition !== '*' && !namesRevision(condition, base)) {
      const { revision, values } = base;
      const detail = `Revision ${revision} is live, and If-Match names another: merge its changes and try again.`;
      return void problem(response, 412, detail, { revision, values });
    }
    const amendment = await change(base);
    if (!amendment) return undefined;
    const fault = await findNewFault(keys, base, { ...base, ...amendment }, Date.now());
    if (fault) return void problem(response, fault.code === 'overlay-clash' ? 409 : 422, fault.detail, { ...fault });

    const by = operatorOf(response).name;
    const published = await revisions.append(base, { ...amendment, by });
    if (!published) return amend(request, response, change);
    const changes = changesBetween(base.values, published.values);
    const overlays = overlayChanges(base.overlays, published.overlays).map(({ name }) => name);
    host.get(logger).info({ revision: published.revision, by, changes, overlays }, 'published');
    response.set('ETag', tagOf(showingAt(published, Date.now())));
    return published;
  };
}
