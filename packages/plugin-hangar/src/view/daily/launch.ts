import type { Host } from '@fourship/core/sim';
import { clock, couch } from '@fourship/core/view';
import { dailySeed } from '@fourship/kit/sim';
import { dailySetup } from '../../contract/index.ts';
import { DAILY_SCENARIO, dayAt } from './day.ts';

/** Starts a mission on today's seed. */
export default async function launchDaily(host: Host, pageQuery: URLSearchParams): Promise<void> {
  const query = new URLSearchParams(pageQuery);
  query.delete('seed');
  const setup = await host.get(dailySetup)();
  host.get(couch).start({ setup, scenario: DAILY_SCENARIO, seed: dailySeed(dayAt(host.get(clock).now())), query });
}
