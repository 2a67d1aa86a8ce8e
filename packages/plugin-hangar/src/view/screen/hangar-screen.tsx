import type { ScreenProps } from '@fourship/core/view';
import { describeError, msg, t } from '@fourship/kit/sim';
import { PagedPanel, usePaging } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { save } from '../../contract/index.ts';
import './hangar.css';
import { ProfilePage } from './profile-page.tsx';
import { BonusesPage, GunsPage, HullsPage, WeaponsPage } from './shop-pages.tsx';
import { Credits, type PageProps } from './ware.tsx';

const PAGES = [
  {
    name: msg('Hulls'),
    Page: HullsPage,
    about: msg('P1 flies the chosen hull, and so does any pilot who has not picked their own.'),
  },
  {
    name: msg('Guns'),
    Page: GunsPage,
    about: msg('P1 starts with the chosen gun, and so does any pilot who has not picked their own.'),
  },
  { name: msg('Weapons'), Page: WeaponsPage, about: msg('A weapon that you own can turn up on any pilot’s cards.') },
  {
    name: msg('Bonuses'),
    Page: BonusesPage,
    about: msg('Bonuses last for good, and every pilot on the couch has them.'),
  },
  {
    name: msg('Profile'),
    Page: ProfilePage,
    about: msg('Runs earn credits for time, kills and a win, on the couch, online and in hotseat.'),
  },
] as const;

/** The couch's one shop. */
export default function HangarScreen({ host, close }: ScreenProps): JSX.Element {
  const saved = host.get(save);
  const [profile, problem] = [saved.current.value, saved.problem.value];
  const { say, ...paging } = usePaging(PAGES);
  useEffect(() => void saved.refresh(), [saved]);

  const change: PageProps['change'] = (edit, success, onSaved) => {
    void saved
      .change(edit)
      .then(onSaved)
      .then(() => success, describeError)
      .then(say);
  };

  return (
    <PagedPanel
      {...paging}
      class="hangar"
      title={t('Hangar')}
      label={t('Hangar pages')}
      aside={
        <output data-testid="credits">
          <Credits host={host} amount={profile.credits} />
        </output>
      }
      close={close}
    >
      {problem !== undefined && <p class="error">{problem}</p>}
      <paging.page.Page host={host} profile={profile} change={change} say={say} />
    </PagedPanel>
  );
}
