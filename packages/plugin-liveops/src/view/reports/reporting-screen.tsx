import type { ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reporting } from './reporting.ts';

/** Says what is reported, and lets the player switch reports off. */
export default function ReportingScreen({ host, close }: ScreenProps): VNode {
  const [on, setOn] = useState(false);
  useEffect(() => void host.get(reporting).isOn().then(setOn), [host]);
  function choose(wanted: boolean): void {
    setOn(wanted);
    void host.get(reporting).choose(wanted);
  }
  return (
    <div class="panel stack">
      <h1>{t('Run reports')}</h1>
      <p>
        {t(
          'The game tells its server how each run went and what was picked in it, and what went wrong if it meets an error. Once a day it says that somebody played, and whether they began today, yesterday or a week ago.',
        )}
      </p>
      <p class="muted">
        {t('A report holds no name, address or id, and goes nowhere else. This switch is for all of them.')}
      </p>
      <label>
        <input type="checkbox" checked={on} onChange={({ currentTarget }) => choose(currentTarget.checked)} />{' '}
        {t('Send run reports')}
      </label>
      <button onClick={close}>{t('Back')}</button>
    </div>
  );
}
