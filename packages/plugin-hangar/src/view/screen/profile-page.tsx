import { clockTime, ticksIn } from '@fourship/core/sim';
import { clock, shell, storage } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dayAt } from '../daily/seed.ts';
import { asFile } from '../profile/files.ts';
import { PROFILE_FORMAT, type DailyBest } from '../profile/profile.ts';
import { REPLACED_KEY } from '../profile/replace-profile.ts';
import { DAMAGED_PREFIX, save } from '../profile/save.ts';
import type { PageProps } from './ware.tsx';

function describeDaily(best: DailyBest | undefined, today: string): string {
  if (best?.day !== today) return 'Not flown yet';
  const time = clockTime(ticksIn(best.seconds));
  return `${best.won ? 'Won in' : 'Lasted'} ${time}, ${best.kills.toLocaleString('en')} kills`;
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
    host.get(shell).download(`${PROFILE_FORMAT}-${today}.json`, asFile(host.get(save).profile));
  }

  async function download(key: string): Promise<void> {
    const name = `${PROFILE_FORMAT}-${key.split('/').slice(1).join('-')}.json`;
    host.get(shell).download(name, asFile(await host.get(storage).read(key)));
  }

  return (
    <div class="hangar-profile">
      <dl>
        {[
          ['Runs', profile.runs],
          ['Wins', profile.wins],
          [`Daily run, ${today}`, describeDaily(profile.daily, today)],
        ].map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">The profile lives in this browser. Export it to keep a copy, or to take it to another.</p>
      <div class="row">
        <button onClick={() => void exportProfile()}>Export</button>
        <button onClick={() => host.get(shell).pickFile()}>Import</button>
        {keptAside.map((key) => (
          <button key={key} onClick={() => void download(key)}>
            Download the {key === REPLACED_KEY ? 'replaced' : 'damaged'} profile
          </button>
        ))}
      </div>
    </div>
  );
}
