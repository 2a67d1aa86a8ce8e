import type { Host } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { useAnswer } from '@fourship/kit/view';
import type { ComponentChildren, JSX } from 'preact';
import { writeSeedChallenge } from '../challenge/seed-link.ts';
import { LinkBox } from './link-box.tsx';
import type { Subject } from './subject.ts';

/** A challenge that is all in its address. `children` are more buttons. */
export function BySeed(props: { host: Host; subject: Subject; children: ComponentChildren }): JSX.Element {
  const { host, subject, children } = props;
  const { value: standing } = useAnswer(subject.ending);
  if (!standing) {
    return (
      <>
        <p role="status">{t('Their run is being flown, to see how it ends…')}</p>
        <div class="row">{children}</div>
      </>
    );
  }
  const url = `${location.origin}${location.pathname}?${writeSeedChallenge(host, subject.run.setup, standing)}`;
  return (
    <>
      <p>
        {t(
          'This link is a challenge by seed: whoever opens it flies the same mode and seed in their own ship, with this result to beat.',
        )}
      </p>
      <LinkBox url={url} testId="seed-link">
        {children}
      </LinkBox>
    </>
  );
}
