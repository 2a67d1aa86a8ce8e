import {
  defineService,
  FourshipError,
  type Frame,
  type Lazy,
  type Run,
  type Service,
  type SimPlugin,
} from '@fourship/core/sim';
import type { Loadout } from '@fourship/plugin-survival/contract';
import type { Bookkeeper } from './bookkeepers.ts';
import type { Profile } from './profile.ts';

/** The hangar's rules with no page, for a program that plays as a person would. */
export interface HeadlessHangar {
  readonly newProfile: Profile;
  loadoutOf(profile: Profile): Loadout;
  /** Spends what it can on bonuses, weapons and hulls, cheapest first. It passes over those that `isWithheld`. */
  goShopping(profile: Profile, isWithheld: (kind: string, id: string) => boolean): Profile;
  /** Follows a run for the pilot in slot 0, as the page does. */
  follow(
    id: string,
    run: Run,
    keepers: readonly Bookkeeper[],
  ): { frame(frame: Frame): void; settle(profile: Profile): Profile };
}

type Open = Lazy<(sim: readonly SimPlugin[]) => HeadlessHangar>;

/** Provided by the hangar's `./server` entry. */
export const headlessHangar: Service<Open> = defineService<Open>('hangar.headless', () =>
  Promise.reject(
    new FourshipError('This needs the plugin "hangar", which is not in this build.', { code: 'missing-plugin' }),
  ),
);
