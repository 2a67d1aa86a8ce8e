import type { Host } from '@fourship/core/sim';
import { clock, couch } from '@fourship/core/view';
import { DAILY_SCENARIO, dayAt, seedOf } from './seed.ts';

/** Starts a mission on today's seed. */
export default function launchDaily(host: Host, pageQuery: URLSearchParams): void {
  const query = new URLSearchParams(pageQuery);
  query.delete('seed');
  host.get(couch).start({ scenario: DAILY_SCENARIO, seed: seedOf(dayAt(host.get(clock).now())), query });
}
