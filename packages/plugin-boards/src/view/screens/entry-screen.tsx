import type { ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { useAnswer } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pinOf } from '../../shared/pin.ts';
import { describeDelivery } from '../deliver.ts';
import { enteredRuns, enterRun, usualName } from '../enter-run.ts';
import { whyNotEnter } from '../finished-runs.ts';
import type { EntryParams } from '../open-screens.ts';
import { outboxOf } from '../outbox.ts';
import './boards.css';
import { NameForm } from './name-form.tsx';

/** Asks for a name, sends the run, and says how it fares. Nothing is sent until the player says so. */
export default function EntryScreen({ host, params: { run, showBoard }, close }: ScreenProps<EntryParams>): VNode {
  const outbox = outboxOf(host);
  const [key, setKey] = useState(enteredRuns.get(run));
  const { value: name } = useAnswer(() => usualName(host), key ?? '');
  const delivery = key === undefined ? undefined : outbox.deliveries.value.get(key);
  const obstacle = 'setup' in run ? whyNotEnter(host, run) : undefined;
  useEffect(() => {
    outbox.watched = key;
    return () => void (outbox.watched = undefined);
  }, [key]);

  async function enter(chosen: string): Promise<void> {
    setKey(await enterRun(host, run, chosen));
    void outbox.send();
  }
  function seeBoard(): void {
    close();
    const { board, pilots } = 'setup' in run ? { ...pinOf(run.setup), pilots: run.setup.crew.length } : run;
    showBoard({ board, pilots });
  }

  const asking = obstacle === undefined && key === undefined;
  return (
    <div class="panel board-entry">
      <h1>{t('Enter on the board')}</h1>
      {asking && (
        <p>{t('Anybody can see your name and watch this run. You can rename or delete it from this browser.')}</p>
      )}
      {asking && name !== undefined && (
        <NameForm host={host} name={name} action={t('Send')} submit={enter} cancel={close} />
      )}
      {!asking && (
        <>
          <p role="status" data-testid="board-verdict" data-state={delivery?.state}>
            {obstacle ?? describeDelivery(delivery)}
          </p>
          <div class="row">
            <button class="primary" data-autofocus onClick={seeBoard}>
              {t('See the board')}
            </button>
            {delivery?.state === 'refused' && <button onClick={() => setKey(undefined)}>{t('Try again')}</button>}
            <button onClick={close}>{t('Back')}</button>
          </div>
        </>
      )}
    </div>
  );
}
