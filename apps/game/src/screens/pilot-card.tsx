import type { PilotSummary } from '@fourship/core/sim';
import type { VNode } from 'preact';

const wholeNumber = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** One pilot's level, kills, damage by weapon and further stats. */
export function PilotCard({ pilot, name }: { pilot: PilotSummary; name: string | undefined }): VNode {
  const weapons = [...pilot.weapons].sort((a, b) => b.damage - a.damage);
  const most = Math.max(1, weapons.at(0)?.damage ?? 0);
  return (
    <section class={`pilot-card card p${pilot.slot + 1}`} data-testid={`pilot-${pilot.slot + 1}`}>
      <h2>
        <span class="chip">P{pilot.slot + 1}</span> <bdi>{name ?? `Player ${pilot.slot + 1}`}</bdi>
      </h2>
      <p class="pilot-score">
        <span>
          Level <strong>{pilot.level}</strong>
        </span>
        <span>
          <strong>{wholeNumber.format(pilot.kills)}</strong> {pilot.kills === 1 ? 'kill' : 'kills'}
        </span>
      </p>
      <table class="damage">
        <thead>
          <tr>
            <th scope="col">Weapon</th>
            <th scope="col">Damage</th>
          </tr>
        </thead>
        <tbody>
          {weapons.map(({ id, name: weapon, level, damage }) => (
            <tr key={id} style={{ '--share': `${(100 * damage) / most}%` }}>
              <th scope="row">
                {weapon} {level > 0 && <span class="muted">{level}</span>}
              </th>
              <td>{wholeNumber.format(damage)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {pilot.stats.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
