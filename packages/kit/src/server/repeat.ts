import { logger } from '@fourship/core/server';
import { messageOf, type Host } from '@fourship/core/sim';

/** Runs a task every `ms`, never two at once. An outage is logged once, as "cannot `what`". */
export function repeat(host: Host, ms: number, what: string, task: () => Promise<unknown>): NodeJS.Timeout {
  let busy = false;
  let failing = false;
  async function attempt(): Promise<void> {
    busy = true;
    try {
      await task();
      failing = false;
    } catch (error) {
      if (!failing) host.get(logger).warn({ reason: messageOf(error) }, `cannot ${what}`);
      failing = true;
    }
    busy = false;
  }
  return setInterval(() => void (busy || attempt()), ms);
}
