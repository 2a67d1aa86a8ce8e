import { defineService, type Service } from '@fourship/core/sim';
import type { Cell } from '../shared/cell.ts';
import type { Overrides } from '../shared/overrides.ts';

/** The newest overrides that this process has seen: the writable side of its tunable source. */
export const live: Service<Cell<Overrides>> = defineService('liveops.live');
