import { TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import { controls, type Layer, type Moment } from '@fourship/core/view';
import { render, type JSX } from 'preact';
import { briefing } from '../../sim/briefing.ts';
import { sortieState } from '../../sim/state.ts';
import { hideCommand, whyNotHide } from '../../sim/systems/hide-ambush.ts';
import { adviceFor } from './advice.ts';
import './hud.css';

const URGENT_SECONDS = 10;

function AmbushButton({ host, moment: { run, driver } }: { host: Host; moment: Moment }): JSX.Element | null {
  const pilot = run.pilots.present.at(0);
  if (!pilot || run.state(sortieState).roundsLeft === 0 || !driver.send) return null;
  const reason = whyNotHide(run, pilot);
  const hint = host.get(controls).deviceOf() === 'touch' ? undefined : host.get(controls).hint('interact');
  // A pointer going down works while other fingers are on the sticks, which a click does not.
  const hide = (event: Event): void => {
    event.preventDefault();
    driver.send?.(hideCommand.create(null, pilot.slot));
  };
  return (
    <button class="hotseat-ambush" tabIndex={-1} disabled={reason !== undefined} onPointerDown={hide}>
      {reason ??
        (hint === undefined ? (
          'Hide ambush'
        ) : (
          <>
            Hold <kbd>{hint}</kbd> to hide ambush
          </>
        ))}
    </button>
  );
}

/** Whose sortie it is, its clock, its cargo and its news. */
export default function createStatus(host: Host, root: HTMLElement): Layer {
  function draw(moment: Moment): void {
    const { run } = moment;
    const { seat, names, round, banked: before } = run.get(briefing);
    const { deadline, roundsLeft, cargo, banked } = run.state(sortieState);
    const left = Math.ceil((deadline - run.time) / TICKS_PER_SECOND);
    render(
      <div class={`hotseat-hud p${seat + 1}`}>
        <div class="hotseat-status" data-testid="sortie">
          <span class="who">
            <bdi>{names[seat]}</bdi>
            <small>
              Round {round} of {round + roundsLeft}
            </small>
          </span>
          <span class={left <= URGENT_SECONDS ? 'clock urgent' : 'clock'} role="timer">
            {left}
          </span>
          <span class="aboard">
            <b>{cargo}</b>
            <small>Aboard</small>
          </span>
          <span class="banked">
            <b>{before + banked}</b>
            <small>Banked</small>
          </span>
        </div>
        <div class="hotseat-advice" role="status">
          {adviceFor(run).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <AmbushButton host={host} moment={moment} />
      </div>,
      root,
    );
  }
  return { draw, hide: () => render(null, root) };
}
