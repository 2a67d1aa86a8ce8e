import { defineService, type Run, type Service } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';

/** What the last run that was won or lost has paid, once that has been saved. */
export const lastPayout: Service<Signal<{ readonly run: Run; readonly credits: number } | undefined>> =
  defineService('hangar.last-payout');
