import type { Driver, Run } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  enemyKinds,
  hulls,
  passives,
  summonCommand,
  weapons,
  type NamedRow,
  type Summons,
} from '../../contract/index.ts';
import './choices.css';
import { Icon } from './icon.tsx';

interface Shelf {
  readonly label: string;
  readonly what: Summons['what'];
  readonly count?: number;
  readonly rows: (run: Run) => readonly NamedRow[];
}

const commoners = (run: Run): NamedRow[] => run.content(enemyKinds).filter(({ phases }) => !phases);

const SHELVES: readonly Shelf[] = [
  { label: 'Hulls', what: 'hull', rows: (run) => run.content(hulls) },
  { label: 'Weapons', what: 'weapon', rows: (run) => run.content(weapons).filter(({ evolves }) => !evolves) },
  { label: 'Evolutions', what: 'weapon', rows: (run) => run.content(weapons).filter(({ evolves }) => evolves) },
  { label: 'Passives', what: 'passive', rows: (run) => run.content(passives) },
  { label: 'Enemies', what: 'enemy', count: 5, rows: commoners },
  { label: 'Hordes', what: 'enemy', count: 200, rows: commoners },
  { label: 'Elites', what: 'elite', rows: commoners },
  { label: 'Bosses', what: 'enemy', rows: (run) => run.content(enemyKinds).filter(({ phases }) => phases) },
];

/** Practice's menu: any hull, weapon, passive, enemy or boss, for the pilot in `slot`. */
export default function Summon({ params, close }: ScreenProps<{ driver: Driver; slot: number }>): JSX.Element {
  const { driver, slot } = params;
  const [shelf, setShelf] = useState(SHELVES[0]);
  const [note, setNote] = useState('What you choose arrives when you resume.');
  const [asked, setAsked] = useState(0);

  function summon(summons: Summons, name: string): void {
    driver.send?.(summonCommand.create(summons, slot));
    setAsked(asked + 1);
    setNote(`${name}: on the way when you resume (${asked + 1} so far).`);
  }

  return (
    <div class={`panel wide p${slot + 1}`}>
      <h1>Summon</h1>
      <div class="row">
        {SHELVES.map((other) => (
          <button key={other.label} aria-pressed={other === shelf} onClick={() => setShelf(other)}>
            {other.label}
          </button>
        ))}
      </div>
      <div class="survival-choices">
        {shelf.rows(driver.run).map((row) => (
          <button
            key={row.id}
            class="survival-choice"
            aria-description={row.description}
            onFocus={() => setNote(row.description)}
            onClick={() =>
              summon({ what: shelf.what, id: row.id, ...(shelf.count && { count: shelf.count }) }, row.name)
            }
          >
            <Icon row={row} /> {row.name}
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {note}
      </p>
      <div class="row">
        <button onClick={() => summon({ what: 'card' }, 'A level-up')}>Level-up</button>
        <button onClick={() => summon({ what: 'clear' }, 'A clear field')}>Clear the field</button>
        <button onClick={close}>Back</button>
      </div>
    </div>
  );
}
