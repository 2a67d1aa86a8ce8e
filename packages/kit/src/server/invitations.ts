import { defineSlot, type Slot } from '@fourship/core/sim';

/** Lines that `serve` prints under its address, each saying how to let somebody in: "A friend: send them a link". */
export const invitations: Slot<string> = defineSlot('server.invitations');
