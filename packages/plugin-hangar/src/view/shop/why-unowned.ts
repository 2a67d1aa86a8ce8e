import type { Host } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import type { WhyLocked } from '@fourship/kit/view';
import { save } from '../../contract/index.ts';
import { catalogue } from './catalogue.ts';

/** Adds the shop's prices to the reasons why a hull or a gun cannot be chosen. */
export function whyUnowned(stock: WhyLocked, host: Host): WhyLocked {
  function whyUnbought(list: 'hulls' | 'weapons', id: string | number): string | undefined {
    const row = host.get(catalogue)[list].find((each) => each.id === id);
    if (!row?.price || host.get(save).current.value[list].includes(row.id)) return undefined;
    return t('In the shop for {price, plural, one {# credit} other {# credits}}.', { price: row.price });
  }

  return (kind, value, options) =>
    stock(kind, value, options) ??
    (kind === 'hull' || kind === 'gun' ? whyUnbought(kind === 'hull' ? 'hulls' : 'weapons', value) : undefined);
}
