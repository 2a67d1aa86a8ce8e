import { formatNumber, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { Accounts } from '../../sim/match/accounts.ts';

interface Props {
  readonly accounts: Accounts;
  /** No round follows, so cargo aboard is lost too. */
  readonly final: boolean;
  /** The last line's label. */
  readonly total?: string;
}

/** The gains and losses that add up to what was banked. */
export function AccountsList({ accounts, final, total = t('Banked this round') }: Props): JSX.Element {
  const { carried, found, plunder, beaten, robbed, spilled, cargo, banked } = accounts;
  const lines: [string, number][] = [
    [t('Carried in'), carried],
    [t('Found'), found],
    [t('Won by ambush'), plunder],
    [t('Reached too late'), -beaten],
    [t('Lost to ambush'), -robbed],
    [t('Lost going down'), -spilled],
    [final ? t('Never delivered') : t('Still aboard'), -cargo],
  ];
  return (
    <dl class="hotseat-accounts">
      {lines
        .filter(([, amount]) => amount !== 0)
        .map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatNumber(amount, { signDisplay: 'always' })}</dd>
          </div>
        ))}
      <div class="hotseat-haul">
        <dt>{total}</dt>
        <dd>{formatNumber(banked)}</dd>
      </div>
    </dl>
  );
}
