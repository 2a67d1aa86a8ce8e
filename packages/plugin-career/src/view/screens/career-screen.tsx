import type { ScreenProps } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { PagedPanel, usePaging } from '@fourship/kit/view';
import { save } from '@fourship/plugin-hangar/contract';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { careerOf } from '../../shared/career.ts';
import { careerContent } from '../career-content.ts';
import './career.css';
import { CodexPage } from './codex-page.tsx';
import { GoalsPage } from './goals-page.tsx';
import { PaintsPage } from './paints-page.tsx';
import { RecordsPage } from './records-page.tsx';

const PAGES = [
  { name: msg('Goals'), Page: GoalsPage, about: msg('Goals count on the couch, online and in hotseat.') },
  {
    name: msg('Paints'),
    Page: PaintsPage,
    about: msg('In a crew, your paint shows inside your own colour, and in your trails.'),
  },
  { name: msg('Codex'), Page: CodexPage, about: msg('Whatever you meet or carry in a run is entered here.') },
  { name: msg('Records'), Page: RecordsPage, about: msg('A won mission opens the next level of heat in its sector.') },
] as const;

/** The career's four pages. It opens at the one that `params` names. */
export default function CareerScreen({ host, params, close }: ScreenProps<string>): JSX.Element {
  const [profile, content] = [host.get(save).current.value, host.get(careerContent).value];
  const { say, ...paging } = usePaging(PAGES, params);
  useEffect(() => void host.get(save).refresh(), [host]);
  const reached = content.goals.filter(({ id }) => careerOf(profile).reached.includes(id)).length;

  return (
    <PagedPanel
      {...paging}
      class="career"
      title={t('Career')}
      label={t('Career pages')}
      aside={
        <output data-testid="goals-reached">
          {t('{reached} of {count} goals', { reached, count: content.goals.length })}
        </output>
      }
      close={close}
    >
      <paging.page.Page host={host} content={content} profile={profile} say={say} />
    </PagedPanel>
  );
}
