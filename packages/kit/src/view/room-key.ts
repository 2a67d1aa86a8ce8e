import { defineService, type Run, type Service } from '@fourship/core/sim';

/** The secret by which a run's room knows this browser. It shows that room's server who flew. Undefined outside a room. */
export const roomKey: Service<(run: Run) => string | undefined> = defineService<(run: Run) => string | undefined>(
  'view.room-key',
  () => undefined,
);
