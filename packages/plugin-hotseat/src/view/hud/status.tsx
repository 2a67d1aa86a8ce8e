import { TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { controls, type Layer, type Moment } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { hudRegions, togglesHolds } from '@fourship/kit/view';
import { render, type JSX } from 'preact';
import { briefing } from '../../sim/briefing.ts';
import { sortieState } from '../../sim/state.ts';
import { hideCommand, whyNotHide } from '../../sim/systems/hide-ambush.ts';
import { adviceFor } from './advice.ts';
import './hud.css';

const URGENT_SECONDS = 10;
/** Marks where a message has the button's name. */
const KEY = '\uFFFC';

function AmbushButton({ host, moment: { run, driver } }: { host: Host; moment: Moment }): JSX.Element | null {
  const pilot = run.pilots.present.at(0);
  if (!pilot || run.state(sortieState).roundsLeft === 0 || !driver.send) return null;
  const reason = whyNotHide(run, pilot);
  const hint = host.get(controls).deviceOf() === 'touch' ? undefined : host.get(controls).hint('interact');
  const words = host.get(togglesHolds)(pilot.slot)
    ? t('Press {key} to hide ambush', { key: KEY })
    : t('Hold {key} to hide ambush', { key: KEY });
  const [before, after] = words.split(KEY);
  const invitation = hint === undefined ? t('Hide ambush') : [before, <kbd>{hint}</kbd>, after];
  // A pointer going down works while other fingers are on the sticks, which a click does not.
  const hide = (event: Event): void => {
    event.preventDefault();
    driver.send?.(hideCommand.create(null, pilot.slot));
  };
  return (
    <button
      class={`hotseat-ambush p${run.get(briefing).seat + 1}`}
      tabIndex={-1}
      disabled={reason !== undefined}
      onPointerDown={hide}
    >
      {reason === undefined ? invitation : t(reason)}
    </button>
  );
}

/** Whose sortie it is, its clock, its cargo and its news. */
export default function createStatus(host: Host, root: HTMLElement): Layer {
  const regions = host.get(hudRegions);
  // The right-hand side is the minimap's and the thumb's, and news that comes and goes must not move the button.
  const places = (['banner', 'hints', 'left'] as const).map((region) => regions.place(root, region));
  const [banner, hints, side] = places;
  function draw(moment: Moment): void {
    const { run } = moment;
    const { seat, names, round, banked: before } = run.get(briefing);
    const { deadline, roundsLeft, cargo, banked } = run.state(sortieState);
    const left = Math.ceil((deadline - run.time) / TICKS_PER_SECOND);
    render(
      <div class={`hotseat-status p${seat + 1}`} data-testid="sortie">
        <span class="who">
          <bdi>{names[seat]}</bdi>
          <small>{t('Round {round} of {last}', { round, last: round + roundsLeft })}</small>
        </span>
        <span class={left <= URGENT_SECONDS ? 'clock urgent' : 'clock'} role="timer">
          {left}
        </span>
        <span class="aboard">
          <b>{formatNumber(cargo)}</b>
          <small>{t('Aboard')}</small>
        </span>
        <span class="banked">
          <b>{formatNumber(before + banked)}</b>
          <small>{t('Banked')}</small>
        </span>
      </div>,
      banner,
    );
    render(
      <div class="hotseat-advice" role="status">
        {adviceFor(run).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>,
      hints,
    );
    render(<AmbushButton host={host} moment={moment} />, side);
  }
  return { draw, hide: () => places.forEach((place) => render(null, place)) };
}
