import { clockTime, ticksIn } from '@fourship/core/sim';
import { clock, shell, storage, type Screen } from '@fourship/core/view';
import { downloadName, formatNumber, t } from '@fourship/kit/sim';
import { StorageAdvice } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { save, type DailyBest } from '../../contract/index.ts';
import { dayAt } from '../daily/day.ts';
import { REPLACED_KEY } from '../profile/replace-profile.ts';
import { DAMAGED_PREFIX } from '../profile/save.ts';
import type { PageProps } from './ware.tsx';

const movingScreen: Screen = { id: 'moving', kind: 'menu', load: () => import('../moving/moving-screen.tsx') };

function describeDaily(best: DailyBest | undefined, today: string): string {
  if (best?.day !== today) return t('Not flown yet');
  const values = { time: clockTime(ticksIn(best.seconds)), kills: best.kills };
  return best.won
    ? t('Won in {time}, {kills, plural, one {# kill} other {# kills}}', values)
    : t('Lasted {time}, {kills, plural, one {# kill} other {# kills}}', values);
}

/** Anything stored, even if it is damaged, as a file that a person can read. */
function asFile(data: unknown): Blob {
  return new Blob([`${JSON.stringify(data, undefined, 2)}\n`], { type: 'application/json' });
}

/** The record, export and import, and whatever has been kept aside. */
export function ProfilePage({ host, profile }: PageProps): JSX.Element {
  const today = dayAt(host.get(clock).now());
  const [keptAside, setKeptAside] = useState<readonly string[]>([]);
  useEffect(() => {
    const lists = [REPLACED_KEY, DAMAGED_PREFIX].map((prefix) => host.get(storage).keys(prefix));
    void Promise.all(lists).then((keys) => setKeptAside(keys.flat()));
  }, [host, profile]);

  async function exportProfile(): Promise<void> {
    await host.get(save).refresh();
    host.get(shell).download(downloadName(`profile-${today}.json`), asFile(host.get(save).current.value));
  }

  async function download(key: string): Promise<void> {
    const name = downloadName(`profile-${key.split('/').slice(1).join('-')}.json`);
    host.get(shell).download(name, asFile(await host.get(storage).read(key)));
  }

  return (
    <div class="paged-body hangar-profile">
      <dl>
        {[
          [t('Runs'), formatNumber(profile.runs)],
          [t('Wins'), formatNumber(profile.wins)],
          [t('Daily run, {day}', { day: today }), describeDaily(profile.daily, today)],
        ].map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <StorageAdvice />
      <div class="row">
        <button onClick={() => host.get(shell).open(movingScreen, undefined)}>{t('Move house')}</button>
        <button onClick={() => void exportProfile()}>{t('Export')}</button>
        <button onClick={() => host.get(shell).pickFile()}>{t('Import')}</button>
        {keptAside.map((key) => (
          <button key={key} onClick={() => void download(key)}>
            {key === REPLACED_KEY ? t('Download the replaced profile') : t('Download the damaged profile')}
          </button>
        ))}
      </div>
    </div>
  );
}
