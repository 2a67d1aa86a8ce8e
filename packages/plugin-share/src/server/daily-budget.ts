import { refusal } from '@fourship/kit/sim';
import { DAY_MS } from './link-store.ts';

/** Runs `keep` if its bytes fit in what an address has left of the day. It is charged only if that succeeds. */
export type DailyBudget = <T>(address: string, bytes: number, keep: () => Promise<T>) => Promise<T>;

/** Keeps one address from filling the store. It counts in this process, by UTC days. */
export function createDailyBudget(limit: number): DailyBudget {
  let today = { day: NaN, spent: new Map<string, number>() };
  return async (address, bytes, keep) => {
    const day = Math.floor(Date.now() / DAY_MS);
    if (day !== today.day) today = { day, spent: new Map() };
    const { spent } = today;
    const spentSoFar = (): number => spent.get(address) ?? 0;
    if (spentSoFar() + bytes > limit)
      throw refusal('links-spent', 'Your network has shared as much as it may today. Try again tomorrow.');
    // Charged first, so that requests which arrive together cannot all fit in the same room.
    spent.set(address, spentSoFar() + bytes);
    try {
      return await keep();
    } catch (error) {
      if (spentSoFar() > bytes) spent.set(address, spentSoFar() - bytes);
      else spent.delete(address);
      throw error;
    }
  };
}
