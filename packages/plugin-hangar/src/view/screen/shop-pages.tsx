import { cssColour } from '@fourship/core/view';
import { t, tIn } from '@fourship/kit/sim';
import { loadoutOfPlayer, pilotChoices } from '@fourship/kit/view';
import { art, describeStat, describeStats, formatStat } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { withheld } from '../../contract/index.ts';
import { amountAt, BONUSES, levelOf, type Bonus } from '../../shared/bonuses.ts';
import { ownedOf } from '../../shared/catalogue.ts';
import { gunOf, hullOf } from '../../shared/loadout.ts';
import { buyBonus, buyWeapon, takeGun, takeHull } from '../../shared/purchases.ts';
import { catalogue } from '../shop/catalogue.ts';
import { Icon, Ware, type PageProps } from './ware.tsx';

/** What is taken here is what P1 flies next, whatever they last picked before a run. */
function giveToFirst({ host }: PageProps, option: 'hull' | 'gun', id: string): () => void {
  return () => void pilotChoices(host).pick(0, option, id);
}

/** Hulls to buy and to choose. */
export function HullsPage(page: PageProps): JSX.Element {
  const { host, profile, change } = page;
  const { hulls } = host.get(catalogue);
  const owned = ownedOf(hulls, profile.hulls);
  const picked = loadoutOfPlayer(host, 0).hull;
  const flown = owned.find(({ id }) => id === picked) ?? hullOf(profile, host.get(catalogue));
  return (
    <div class="paged-body wares wares-hulls">
      {hulls.map((hull) => (
        <Ware
          key={hull.id}
          page={page}
          name={hull.name}
          lock={host.get(withheld)('hull', hull.id)}
          state={hull === flown ? t('Flying') : owned.includes(hull) ? t('Owned') : (hull.price ?? 0)}
          chosen={hull === flown}
          onPick={() =>
            change(
              (now) => takeHull(now, hull),
              t('You fly the {hull}.', { hull: t(hull.name) }),
              giveToFirst(page, 'hull', hull.id),
            )
          }
          picture={
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <path d={host.get(art).outline(hull)} transform="rotate(-90)" />
            </svg>
          }
        >
          {t(hull.description)}{' '}
          <span class="ware-stats">
            {describeStats(hull.stats).map((stat) => (
              <span key={stat}>{stat} </span>
            ))}
          </span>
        </Ware>
      ))}
    </div>
  );
}

/** Aimed guns to start with. */
export function GunsPage(page: PageProps): JSX.Element {
  const { host, profile, change } = page;
  const guns = host.get(catalogue).weapons.filter(({ aimed }) => aimed);
  const owned = ownedOf(guns, profile.weapons);
  const picked = loadoutOfPlayer(host, 0).gun;
  const fitted = owned.find(({ id }) => id === picked) ?? gunOf(profile, host.get(catalogue));
  return (
    <div class="paged-body wares wares-guns">
      {guns.map((gun) => (
        <Ware
          key={gun.id}
          page={page}
          name={gun.name}
          lock={host.get(withheld)('gun', gun.id)}
          colour={cssColour(host.get(art).colour(gun))}
          state={gun === fitted ? t('Fitted') : owned.includes(gun) ? t('Owned') : (gun.price ?? 0)}
          chosen={gun === fitted}
          onPick={() =>
            change(
              (now) => takeGun(now, gun),
              t('You start with the {gun}.', { gun: t(gun.name) }),
              giveToFirst(page, 'gun', gun.id),
            )
          }
          picture={<Icon path={host.get(art).icon(gun)} />}
        >
          {t(gun.description)}{' '}
          <span class="ware-stats">
            <span>{t('Range {range, number}', { range: gun.stats.range ?? 0 })} </span>
            <span>{t('{rounds, plural, one {# round} other {# rounds}}', { rounds: gun.stats.magazine ?? 0 })}</span>
          </span>
        </Ware>
      ))}
    </div>
  );
}

/** Automatic weapons to add to the cards. */
export function WeaponsPage(page: PageProps): JSX.Element {
  const { host, profile, change } = page;
  const weapons = host
    .get(catalogue)
    .weapons.filter(({ aimed }) => !aimed)
    .toSorted((a, b) => (a.price ?? Infinity) - (b.price ?? Infinity) || 0);
  const owned = ownedOf(weapons, profile.weapons);
  return (
    <div class="paged-body wares">
      {weapons.map((weapon) => (
        <Ware
          key={weapon.id}
          page={page}
          name={weapon.name}
          lock={host.get(withheld)('weapon', weapon.id)}
          colour={cssColour(host.get(art).colour(weapon))}
          state={owned.includes(weapon) ? t('Owned') : (weapon.price ?? 0)}
          onPick={() =>
            change(
              (now) => buyWeapon(now, weapon),
              t('{weapon} can turn up on your cards.', { weapon: t(weapon.name) }),
            )
          }
          picture={<Icon path={host.get(art).icon(weapon)} />}
        >
          {t(weapon.description)}
        </Ware>
      ))}
    </div>
  );
}

function BonusWare({ page, bonus }: { readonly page: PageProps; readonly bonus: Bonus }): JSX.Element {
  const level = levelOf(page.profile, bonus);
  const top = bonus.prices.length;
  const next = describeStat(bonus.stat, amountAt(bonus, Math.min(level + 1, top)));
  return (
    <Ware
      page={page}
      name={bonus.name}
      state={bonus.prices.at(level) ?? tIn('top level', 'Full')}
      onPick={() => page.change((now) => buyBonus(now, bonus, level), t('Every pilot has {bonus}.', { bonus: next }))}
      picture={<Icon path={page.host.get(art).icon({ id: bonus.icon })} />}
    >
      {level > 0 && level < top ? `${formatStat(bonus.stat, amountAt(bonus, level))} → ${next}` : next}
      <span class="pips" role="img" aria-label={t('Level {level} of {top}', { level, top })}>
        {bonus.prices.map((_, index) => (
          <i key={index} data-lit={index < level || undefined} />
        ))}
      </span>
    </Ware>
  );
}

/** Small gains for the whole couch. */
export function BonusesPage(page: PageProps): JSX.Element {
  return (
    <div class="paged-body wares">
      {BONUSES.map((bonus) => (
        <BonusWare key={bonus.stat} page={page} bonus={bonus} />
      ))}
    </div>
  );
}
