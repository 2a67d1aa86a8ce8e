import type { Host } from '@fourship/core/sim';
import { controls, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { optionsOfPilot, PilotPane, type Choice } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './joiners.css';
import { playerIn, type JoinersParams } from './choosers.ts';

function JoinerPane({ host, driver, done, slot }: JoinersParams & { host: Host; slot: number }): JSX.Element {
  const player = playerIn(slot, driver, host.get(controls).players);
  // The run takes a tick or a round trip to agree.
  const [asked, setAsked] = useState<Readonly<Partial<Record<string, Choice['value']>>>>({});
  const options = optionsOfPilot(host, player).flatMap(({ option, choices }) => {
    const flown = asked[option.id] ?? option.inFlight?.read(driver.run, slot);
    const chosen = choices.find(({ value }) => value === flown);
    return chosen && choices.length > 1 ? [{ option, choices, chosen }] : [];
  });

  return (
    <PilotPane
      host={host}
      player={player}
      slot={slot}
      options={options}
      onPick={({ id, inFlight }, { value }) => {
        setAsked((old) => ({ ...old, [id]: value }));
        if (inFlight) driver.send?.(inFlight.change(value, slot));
      }}
    >
      <button class="primary" data-back onClick={() => done(slot)}>
        {t('Fly')}
      </button>
    </PilotPane>
  );
}

/** A pane for each joiner who is choosing, at the side of the picture. */
export default function JoinersPrompt({ host, params }: ScreenProps<JoinersParams>): JSX.Element {
  return (
    <div class="joiners" data-in-flight>
      <h1 class="visually-hidden">{t('Choose your ship')}</h1>
      {params.choosing.value.map((slot) => (
        <JoinerPane key={slot} host={host} slot={slot} {...params} />
      ))}
    </div>
  );
}
