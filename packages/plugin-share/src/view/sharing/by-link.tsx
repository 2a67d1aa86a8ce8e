import { clockTime, type Host } from '@fourship/core/sim';
import { describeError, t } from '@fourship/kit/sim';
import { confirm, useAnswer } from '@fourship/kit/view';
import type { Clip } from '@fourship/plugin-replay/contract';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { KEPT_DAYS } from '../../shared/link.ts';
import { isPastStart } from '../is-past-start.ts';
import { makeLink, withdrawLink, type MadeLink } from '../link-server.ts';
import { withdrawQuestion } from '../links/withdraw-question.ts';
import { LinkBox } from './link-box.tsx';
import { describeLink, type Subject } from './subject.ts';
import { takePicture } from './take-picture.ts';

interface Props {
  readonly host: Host;
  readonly run: Subject['run'];
  readonly clip: Clip;
  /** A button that is offered once the server has failed. */
  readonly otherwise: ComponentChildren;
  /** More buttons. */
  readonly children: ComponentChildren;
}

function Picture({ taking }: { taking: Promise<Blob | undefined> }): JSX.Element {
  const { value: picture } = useAnswer(() => taking);
  const url = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  return <div class="share-picture">{url !== undefined && <img src={url} alt="" />}</div>;
}

/** Shows what a link's preview will be, and sends nothing to the server until the player asks for the link. */
export function ByLink({ host, run, clip, otherwise, children }: Props): JSX.Element {
  const picture = useMemo(() => takePicture(host).catch(() => undefined), [host]);
  const moments = isPastStart(clip) ? [clip.moment, undefined] : [undefined];
  const [moment, setMoment] = useState(moments[0]);
  const [made, setMade] = useState<MadeLink>();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const link = describeLink(host, run, clip, moment);

  function attempt(work: () => Promise<MadeLink | undefined>): void {
    if (busy) return;
    setBusy(true);
    setFault(undefined);
    work()
      .then(setMade, (error: unknown) => setFault(describeError(error)))
      .finally(() => setBusy(false));
  }

  const make = async (): Promise<MadeLink> =>
    makeLink(host, { link, replay: clip.file, snapshot: moment?.snapshot, picture: await picture });

  async function withdraw(from: MadeLink): Promise<MadeLink | undefined> {
    if (!(await confirm(host, withdrawQuestion(from)))) return from;
    await withdrawLink(host, from.id);
    return undefined;
  }

  return (
    <>
      <figure class="share-preview">
        <Picture taking={picture} />
        <figcaption>
          <strong>
            <bdi>{link.title}</bdi>
          </strong>
          <span class="muted">{link.description}</span>
        </figcaption>
      </figure>
      {fault !== undefined && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
      {made ? (
        <LinkBox url={made.url} testId="share-link">
          <button onClick={() => attempt(() => withdraw(made))}>{t('Withdraw')}</button>
          {children}
        </LinkBox>
      ) : (
        <>
          {moments.length > 1 && (
            <div class="row" role="group" aria-label={t('Where it opens')}>
              {moments.map((one) => (
                <button key={one?.time} aria-pressed={one === moment} disabled={busy} onClick={() => setMoment(one)}>
                  {one ? t('From {time}', { time: clockTime(one.time) }) : t('From the start')}
                </button>
              ))}
            </div>
          )}
          <p class="muted">
            {t(
              'Anybody with the link can watch the whole run, and see its pilots’ names. It lasts until {days} days after it was last opened, unless the server needs the room.',
              { days: KEPT_DAYS },
            )}
          </p>
          <div class="row">
            <button
              class="primary"
              data-autofocus
              data-testid="make-link"
              aria-busy={busy}
              onClick={() => attempt(make)}
            >
              {busy ? t('Sending…') : t('Make a link')}
            </button>
            {fault !== undefined && otherwise}
            {children}
          </div>
        </>
      )}
    </>
  );
}
