import { defineSlot, type Host, type Slot } from '@fourship/core/sim';

/** Each gives its reasons, in a word apiece, why a load balancer should pass this process by. `/readyz` lists them. */
export const readinessChecks: Slot<(host: Host) => readonly string[]> = defineSlot('server.readiness-checks');
