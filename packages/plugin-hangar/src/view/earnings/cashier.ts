import { defineService, type Host, type Service } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { describeError, signal, t, type Signal } from '@fourship/kit/sim';
import { randomSeed } from '@fourship/kit/view';
import { save, type Payout } from '../../contract/index.ts';
import type { Followed, Settled } from '../../shared/follow-flight.ts';

/** Where this browser's name is kept. It is no part of the profile, so a copy elsewhere earns under another. */
const HOME_KEY = 'hangar/home';

/** Saves what runs earn. */
export interface Cashier {
  readonly lastPayout: Signal<Payout | undefined>;
  /** What secret runs have brought, to be told when it gives nothing away. */
  readonly untold: { credits: number; news: string[] };
  /** Resolves to undefined if it could not be saved, which the player is told. */
  readonly settle: (flight: Followed) => Promise<(Settled & { readonly gain: number }) | undefined>;
}

/** The hangar provides this to its own observers. */
export const cashier: Service<Cashier> = defineService('hangar.cashier');

/** Makes the `cashier`. */
export function createCashier({ get }: Host): Cashier {
  let home: Promise<string> | undefined;
  let complained = false;
  const named = (stored: unknown): string => (typeof stored === 'string' ? stored : `@${randomSeed().toString(36)}`);

  return {
    lastPayout: signal(),
    untold: { credits: 0, news: [] },
    async settle(flight) {
      let result: Awaited<ReturnType<Cashier['settle']>>;
      try {
        const name = await (home ??= get(storage).update(HOME_KEY, named));
        await get(save).change((before) => {
          const settled = flight.settle(before, name);
          result = { ...settled, gain: settled.profile.credits - before.credits };
          return settled.profile;
        });
        return result;
      } catch (error) {
        const reason = describeError(error);
        if (!complained) get(shell).notify(t('This run’s credits were not saved. {reason}', { reason }));
        complained = true;
        return undefined;
      }
    },
  };
}
