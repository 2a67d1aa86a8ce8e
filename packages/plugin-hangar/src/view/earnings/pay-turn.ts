import { build, createRun, hashText, type Frame, type Host, type Setup } from '@fourship/core/sim';
import { bookkeepers } from '../../contract/index.ts';
import { blankLog, followFlight } from '../../shared/follow-flight.ts';
import { cashier } from './cashier.ts';

/** A few milliseconds' worth. */
const TICKS_AT_ONCE = 120;

/** Pays for a turn that was flown in secret, by flying it again. The next player must not hear how it went, so nothing is said yet. */
export default async function payTurn(host: Host, setup: Setup, frames: readonly Frame[]): Promise<void> {
  const run = createRun(host.get(build).sim, setup);
  const id = `turn/${setup.seed}/${hashText(JSON.stringify([setup.crew, setup.data]))}`;
  const keepers = host.all(bookkeepers).flatMap((create) => create(host) ?? []);
  const isMine = (slot: number): boolean => !run.pilots.slots[slot].bot;
  const flight = followFlight({ id, run, log: blankLog(), isTurn: true }, isMine, keepers);
  for (const frame of frames) {
    run.step(frame);
    flight.frame(frame);
    if (run.tick % TICKS_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume));
  }
  const { untold, settle } = host.get(cashier);
  const settled = await settle(flight);
  untold.credits += settled?.gain ?? 0;
  untold.news.push(...(settled?.news ?? []));
}
