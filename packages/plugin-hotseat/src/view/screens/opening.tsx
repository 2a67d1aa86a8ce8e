import type { ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen, Steps, type Step } from '@fourship/kit/view';
import { art } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match, Opening, Turn } from '../../sim/match/match.ts';
import type { OpeningChoices } from '../../sim/match/opening.ts';
import { Icon } from './icons.tsx';
import { seatClass, SeatName } from './parts.tsx';
import { describeZone, ZoneScan } from './zone-scan.tsx';
import './choices.css';

interface Params {
  readonly match: Match;
  readonly turn: Turn;
  readonly choices: OpeningChoices;
  readonly done: (opening: Opening) => void;
}

interface Option {
  readonly picture: JSX.Element;
  readonly name: string;
  readonly detail: string;
}

/** The hulls, the weapons and the drop zones, as cards show them. */
function optionsIn({ host, params: { choices } }: ScreenProps<Params>): Option[][] {
  const pictures = host.get(art);
  return [
    choices.hulls.map((row) => ({
      picture: <Icon path={pictures.outline(row)} box="-13 -13 26 26" upright />,
      name: t(row.name),
      detail: t(row.description),
    })),
    choices.weapons.map((row) => ({
      picture: <Icon path={pictures.icon(row)} box="0 0 24 24" colour={pictures.colour(row)} />,
      name: t(row.name),
      detail: t(row.description),
    })),
    choices.zones.map((zone, index) => ({
      picture: <ZoneScan zone={zone} choices={choices} />,
      name: `${'ABC'[index]} · ${describeZone(zone, choices.sectorSize)}`,
      detail: t('{cargo, number} cargo in sight', { cargo: zone.cargo }),
    })),
  ];
}

function OpeningRound(props: ScreenProps<Params>): JSX.Element {
  const { match, turn, choices, done } = props.params;
  const [picks, setPicks] = useState<readonly number[]>([]);
  const options = optionsIn(props);
  const [hull, weapon, zone] = picks;
  const cardsOf = (step: number): JSX.Element => (
    <div class={`hotseat-choices step-${step + 1}`}>
      {options[step].map(({ picture, name, detail }, index) => (
        <button key={index} class="card" onClick={() => setPicks([...picks, index])}>
          {picture}
          <b>{name}</b>
          <span class="muted">{detail}</span>
        </button>
      ))}
    </div>
  );
  const review = (
    <>
      <ul class="hotseat-choices review">
        {picks.map((pick, step) => (
          <li key={step}>
            {options[step][pick].picture}
            <b>{options[step][pick].name}</b>
          </li>
        ))}
      </ul>
      <button
        class="primary"
        onClick={() => done({ hull: choices.hulls[hull].id, weapon: choices.weapons[weapon].id, zone })}
      >
        {t('Confirm')}
      </button>
    </>
  );
  const steps: Step[] = [
    {
      title: t('Choose a hull'),
      content: [cardsOf(0), <p class="muted">{t('In the sector, every hull cruises at the same speed.')}</p>],
    },
    { title: t('Choose a first weapon'), content: cardsOf(1) },
    { title: t('Choose a drop zone'), content: cardsOf(2) },
    { title: t('Ready to drop?'), content: review },
  ];
  return (
    <div class={`hotseat-sheet ${seatClass(turn.seat)}`} data-testid="opening">
      <Steps
        steps={steps}
        at={picks.length}
        onBack={() => setPicks(picks.slice(0, -1))}
        lead={<SeatName match={match} seat={turn.seat} />}
      />
    </div>
  );
}

/** One seat's private choices. It is a cover, as there is no sortie to show yet. */
export const openingScreen = defineScreen('hotseat.opening', 'cover', OpeningRound);
