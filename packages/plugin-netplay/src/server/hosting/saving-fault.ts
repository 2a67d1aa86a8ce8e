import { storeRefusal } from '@fourship/kit/server';
import type { SavingFault } from '../../protocol/lobby.ts';

/** What players are told of a write that the store did not take. */
export function savingFaultOf(error: unknown): SavingFault {
  return storeRefusal(error)?.code === 'server-disk-full' ? 'disk-full' : 'cannot-save';
}
