import type { Run } from '@fourship/core/sim';
import type { Visit } from './visit.ts';

/** The visit that each online run belongs to. It lets the entry tell such a run from others with nothing loaded. */
export const visits: WeakMap<Run, Visit> = new WeakMap();
