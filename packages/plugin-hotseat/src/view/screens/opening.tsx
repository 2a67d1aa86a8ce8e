import type { ScreenProps } from '@fourship/core/view';
import { art } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match, Opening, Turn } from '../../sim/match/match.ts';
import type { OpeningChoices } from '../../sim/match/opening.ts';
import { Icon } from './icons.tsx';
import { defineScreen, seatClass, SeatName } from './parts.tsx';
import { describeZone, ZoneScan } from './zone-scan.tsx';
import './choices.css';

interface Params {
  readonly match: Match;
  readonly turn: Turn;
  readonly choices: OpeningChoices;
  readonly done: (opening: Opening) => void;
}

const STEPS = ['Choose a hull', 'Choose a first weapon', 'Choose a drop zone'];

function OpeningRound({ host, params: { match, turn, choices, done } }: ScreenProps<Params>): JSX.Element {
  const [picks, setPicks] = useState<readonly string[]>([]);
  const cards = useRef<HTMLDivElement>(null);
  const pictures = host.get(art);
  const step = picks.length;
  useLayoutEffect(() => {
    if (step > 0 || document.activeElement === document.body) cards.current?.querySelector('button')?.focus();
  }, [step]);

  const card = (row: { id: string; name: string; description: string }, icon: JSX.Element): JSX.Element => (
    <button key={row.id} class="card" onClick={() => setPicks([...picks, row.id])}>
      {icon}
      <b>{row.name}</b>
      <span class="muted">{row.description}</span>
    </button>
  );
  const [hull, weapon] = picks;
  return (
    <div class={`hotseat-sheet ${seatClass(turn.seat)}`} data-testid="opening">
      <p class="hotseat-kicker">
        <SeatName match={match} seat={turn.seat} /> · step {step + 1} of {STEPS.length}
      </p>
      <h1>{STEPS[step]}</h1>
      <div ref={cards} class={`hotseat-choices step-${step + 1}`} key={step}>
        {step === 0 &&
          choices.hulls.map((row) => card(row, <Icon path={pictures.outline(row)} box="-13 -13 26 26" upright />))}
        {step === 1 &&
          choices.weapons.map((row) =>
            card(row, <Icon path={pictures.icon(row)} box="0 0 24 24" colour={pictures.colour(row)} />),
          )}
        {step === 2 &&
          choices.zones.map((zone, index) => (
            <button key={index} class="card" onClick={() => done({ hull, weapon, zone: index })}>
              <ZoneScan zone={zone} choices={choices} />
              <b>
                {'ABC'[index]} · {describeZone(zone, choices.sectorSize)}
              </b>
              <span class="muted">{zone.cargo} cargo in sight</span>
            </button>
          ))}
      </div>
      {step === 0 && <p class="muted">In the sector, every hull cruises at the same speed.</p>}
      {step > 0 && <button onClick={() => setPicks(picks.slice(0, -1))}>Back</button>}
    </div>
  );
}

/** One seat's private choices. It is a cover, as there is no sortie to show yet. */
export const openingScreen = defineScreen('opening', 'cover', OpeningRound);
