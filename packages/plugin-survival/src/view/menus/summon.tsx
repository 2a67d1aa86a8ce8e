import type { Driver, Run } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  enemyKinds,
  hulls,
  passives,
  perkKinds,
  summonCommand,
  weapons,
  type NamedRow,
  type Summons,
} from '../../contract/index.ts';
import './choices.css';
import { Icon } from './icon.tsx';

interface Group {
  readonly label: string;
  readonly what: Summons['what'];
  readonly count?: number;
  readonly rows: (run: Run) => readonly NamedRow[];
}

const commoners = (run: Run): NamedRow[] => run.content(enemyKinds).filter(({ phases }) => !phases);

const GROUPS: readonly Group[] = [
  { label: msg('Hulls'), what: 'hull', rows: (run) => run.content(hulls) },
  { label: msg('Weapons'), what: 'weapon', rows: (run) => run.content(weapons).filter(({ evolves }) => !evolves) },
  { label: msg('Evolutions'), what: 'weapon', rows: (run) => run.content(weapons).filter(({ evolves }) => evolves) },
  { label: msg('Passives'), what: 'passive', rows: (run) => run.content(passives) },
  { label: msg('Enemies'), what: 'enemy', count: 5, rows: commoners },
  { label: msg('Hordes'), what: 'enemy', count: 200, rows: commoners },
  { label: msg('Elites'), what: 'elite', rows: commoners },
  { label: msg('Bosses'), what: 'enemy', rows: (run) => run.content(enemyKinds).filter(({ phases }) => phases) },
];

const perkGroups = (run: Run): Group[] =>
  run.all(perkKinds).map(({ plural, table }) => ({ label: plural, what: 'perk', rows: () => run.content(table) }));

/** Practice's menu: any hull, weapon, passive, perk, enemy or boss, for the pilot in `slot`. */
export default function Summon({ host, params, close }: ScreenProps<{ driver: Driver; slot: number }>): JSX.Element {
  const { driver, slot } = params;
  const [group, setGroup] = useState(GROUPS[0]);
  const [note, setNote] = useState(t('What you choose arrives when you resume.'));
  const [asked, setAsked] = useState(0);

  function summon(summons: Summons, name: string): void {
    driver.send?.(summonCommand.create(summons, slot));
    setAsked(asked + 1);
    setNote(t('{name}: on the way when you resume ({count, number} so far).', { name, count: asked + 1 }));
  }

  return (
    <div class={`panel wide p${slot + 1}`}>
      <h1>{t('Summon')}</h1>
      <div class="survival-groups">
        {[...GROUPS, ...perkGroups(driver.run)].map((other) => (
          <button key={other.label} aria-pressed={other.label === group.label} onClick={() => setGroup(other)}>
            {t(other.label)}
          </button>
        ))}
      </div>
      <div class="survival-choices">
        {group.rows(driver.run).map((row) => (
          <button
            key={row.id}
            class="survival-choice"
            aria-description={t(row.description)}
            onFocus={() => setNote(t(row.description))}
            onClick={() =>
              summon({ what: group.what, id: row.id, ...(group.count && { count: group.count }) }, t(row.name))
            }
          >
            <Icon host={host} row={row} /> {t(row.name)}
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {note}
      </p>
      <div class="row">
        <button onClick={() => summon({ what: 'card' }, t('A level-up'))}>{t('Level-up')}</button>
        <button onClick={() => summon({ what: 'clear' }, t('A clear field'))}>{t('Clear the field')}</button>
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}
