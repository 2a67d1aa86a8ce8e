import { defineService, type Service, type Setup } from '@fourship/core/sim';

/** Today's run as a server has pinned it. Without one, the daily run is a mission on today's seed. */
export const dailySetup: Service<() => Promise<Setup | undefined>> = defineService<() => Promise<Setup | undefined>>(
  'hangar.daily-setup',
  () => Promise.resolve(undefined),
);
