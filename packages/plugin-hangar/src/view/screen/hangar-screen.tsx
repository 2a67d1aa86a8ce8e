import { messageOf } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { save } from '../profile/save.ts';
import './hangar.css';
import { ProfilePage } from './profile-page.tsx';
import { BonusesPage, HullsPage, WeaponsPage } from './shop-pages.tsx';
import { Credits, type PageProps } from './ware.tsx';

const PAGES = [
  { name: 'Hulls', Page: HullsPage, about: 'P1 flies the chosen hull. Others start in it, and can switch in flight.' },
  { name: 'Weapons', Page: WeaponsPage, about: 'A weapon that you own can turn up on any pilot’s cards.' },
  { name: 'Bonuses', Page: BonusesPage, about: 'Bonuses last for good, and every pilot on the couch has them.' },
  { name: 'Profile', Page: ProfilePage, about: 'Runs earn credits for time, kills and a win.' },
] as const;

/** The couch's one shop. */
export default function HangarScreen({ host, close }: ScreenProps): JSX.Element {
  const saved = host.get(save);
  const [profile, setProfile] = useState(saved.profile);
  const [page, setPage] = useState<(typeof PAGES)[number]>(PAGES[0]);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    void saved.refresh();
    return saved.onChange(() => setProfile(saved.profile));
  }, [saved]);

  const change: PageProps['change'] = (edit, success) => {
    void saved
      .change(edit)
      .then(() => success, messageOf)
      .then(setNews);
  };

  return (
    <div class="panel hangar">
      <header>
        <h1>Hangar</h1>
        <nav aria-label="Hangar pages">
          {PAGES.map((other) => (
            <button
              key={other.name}
              aria-current={other === page ? 'page' : undefined}
              onClick={() => {
                setPage(other);
                setNews(undefined);
              }}
            >
              {other.name}
            </button>
          ))}
        </nav>
        <output data-testid="credits">
          <Credits host={host} amount={profile.credits} />
        </output>
      </header>
      {saved.problem !== undefined && <p class="error">{saved.problem}</p>}
      <page.Page host={host} profile={profile} change={change} />
      <footer>
        <p role="status" class={news === undefined ? 'muted' : undefined}>
          {news ?? page.about}
        </p>
        <button onClick={close}>Back</button>
      </footer>
    </div>
  );
}
