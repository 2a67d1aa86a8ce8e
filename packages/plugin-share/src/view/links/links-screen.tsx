import type { Host } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { describeError, formatMoment, t } from '@fourship/kit/sim';
import { CopyButton, defineScreen, RowList, useAnswer, type ListRow } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { listLinks, withdrawLink, type MadeLink } from '../link-server.ts';
import { openLink } from '../opening/open-link.tsx';
import './links.css';
import { withdrawQuestion } from './withdraw-question.ts';

function LinksScreen({ host, close }: ScreenProps): JSX.Element {
  const { value: links, error, reload } = useAnswer(() => listLinks(host));

  function rowOf(link: MadeLink): ListRow {
    const { id, title, madeAt, url } = link;
    return {
      key: id,
      label: title,
      content: (
        <div class="shared-link">
          <div>
            <bdi>{title}</bdi>
            <div class="muted">{formatMoment(madeAt)}</div>
          </div>
          <CopyButton text={url} />
        </div>
      ),
      actions: [
        { label: t('Watch'), run: () => openLink(host, id, { afterwards: () => openLinks(host) }) },
        { label: t('Withdraw'), question: withdrawQuestion(link), run: () => withdrawLink(host, id).then(reload) },
      ],
    };
  }

  return (
    <div class="panel wide" data-testid="shared-links">
      <h1>{t('Shared links')}</h1>
      {error !== undefined && (
        <p class="error" role="alert">
          {describeError(error)}
        </p>
      )}
      {links?.length === 0 && <p>{t('No links yet. Choose Share on the results, or while you watch a replay.')}</p>}
      <RowList host={host} rows={links?.map(rowOf) ?? []} rowTestId="shared-link" />
      <p class="muted">{t('Only the browser that made a link can withdraw it.')}</p>
      <div class="row">
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}

/** Opens the list of this browser's links. */
export default function openLinks(host: Host): void {
  host.get(shell).open(defineScreen('shared-links', 'menu', LinksScreen), undefined);
}
