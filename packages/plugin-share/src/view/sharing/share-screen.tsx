import type { Host } from '@fourship/core/sim';
import { serverAddress, shell, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasSeedLink } from '../challenge/seed-link.ts';
import { ByLink } from './by-link.tsx';
import { BySeed } from './by-seed.tsx';
import './share.css';
import type { Subject } from './subject.ts';

/** A link to the run itself where there can be one, and otherwise why not, and a challenge by seed. */
function ShareScreen({ host, params: subject, close }: ScreenProps<Subject>): JSX.Element {
  const [gaveUp, setGaveUp] = useState(false);
  const { run } = subject;
  const clip =
    host.get(serverAddress).url === undefined
      ? { lacking: t('This copy of the game has no server, so a link cannot show the run itself or a picture of it.') }
      : subject.clip;
  const canSeed = hasSeedLink(host, run.setup);
  const back = <button onClick={close}>{t('Back')}</button>;
  const bySeed = canSeed && <button onClick={() => setGaveUp(true)}>{t('Challenge by seed')}</button>;
  return (
    <div class="panel share" data-testid="share-screen">
      <h1>{t('Share')}</h1>
      {'lacking' in clip && <p data-testid="share-lacking">{clip.lacking}</p>}
      {'file' in clip && !gaveUp ? (
        <ByLink host={host} run={run} clip={clip} otherwise={bySeed}>
          {back}
        </ByLink>
      ) : canSeed ? (
        <BySeed host={host} subject={subject}>
          {back}
        </BySeed>
      ) : (
        <>
          <p>{t('A seed alone cannot start this kind of run.')}</p>
          <div class="row">{back}</div>
        </>
      )}
    </div>
  );
}

/** Opens the Share screen. */
export function openShare(host: Host, subject: Subject): void {
  host.get(shell).open(defineScreen('share', 'menu', ShareScreen), subject);
}
