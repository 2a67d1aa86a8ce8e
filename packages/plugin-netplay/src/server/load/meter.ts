import { defineService, type Service } from '@fourship/core/sim';

/** The two clocks by which rooms are paced and weighed, in milliseconds. */
export interface Meter {
  now(): number;
  /** The processor time that this process has had. Unlike `now`, it does not grow when other programs are busy. */
  cpu(): number;
}

/** The machine's own clocks, unless a test provides others. */
export const meter: Service<Meter> = defineService('netplay.meter', {
  now: () => performance.now(),
  cpu() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
});
