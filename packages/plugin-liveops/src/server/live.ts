import { defineService, type Service } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';
import type { Showing } from '../shared/overlays.ts';
import type { RevisionStore } from './store/revisions.ts';

/** The newest revision that this process has seen, as it stands now: the writable side of its tunable source. */
export const live: Service<Signal<Showing>> = defineService('liveops.live');

/** What the routes have set up, for the sockets, which start after them. */
export const started: Service<{ revisions?: RevisionStore }> = defineService('liveops.started');
