import { messageOf } from '@fourship/core/sim';
import { shell, storage, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import type { Profile } from '../profile/profile.ts';
import { replaceProfile } from '../profile/replace-profile.ts';
import { save } from '../profile/save.ts';

const FIGURES: readonly (readonly [label: string, figure: (profile: Profile) => number])[] = [
  ['Credits', ({ credits }) => credits],
  ['Hulls bought', ({ hulls }) => hulls.length],
  ['Weapons bought', ({ weapons }) => weapons.length],
  ['Bonus levels', ({ bonuses }) => Object.values(bonuses).reduce<number>((sum, level = 0) => sum + level, 0)],
  ['Runs', ({ runs }) => runs],
];

/** Shows an imported profile beside the present one, and replaces it only when told to. */
export default function ImportScreen({ host, params: incoming, close }: ScreenProps<Profile>): JSX.Element {
  const { profile } = host.get(save);

  function confirm(): void {
    close();
    void replaceProfile(host.get(save), host.get(storage), incoming)
      .catch(messageOf)
      .then((message) => host.get(shell).notify(message));
  }

  return (
    <div class="panel">
      <h1>Import this profile?</h1>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Now</th>
            <th scope="col">In the file</th>
          </tr>
        </thead>
        <tbody>
          {FIGURES.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure(profile)}</td>
              <td>{figure(incoming)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">The one that it replaces can still be downloaded from the hangar, until the next import.</p>
      <div class="row">
        <button data-autofocus onClick={close}>
          Keep mine
        </button>
        <button class="danger" onClick={confirm}>
          Replace it
        </button>
      </div>
    </div>
  );
}
