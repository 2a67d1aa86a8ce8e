import { summarise, TICKS_PER_SECOND } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameSession } from '../loop/session.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { formatTime, PilotCard } from './pilot-card.tsx';
import { PluginButtons } from './plugin-buttons.tsx';
import { useChanges } from './use-changes.ts';

/** The menu over a run, with the stats of whoever opened it. */
export function Pause({ host, params, close }: ScreenProps<{ readonly slot: number | undefined }>): VNode {
  const { driver, options } = host.get(gameSession);
  const stack = host.get(screenStack);
  useChanges(stack.changed.on);
  // Under a cover, the run is somebody's secret.
  const run = stack.covered ? undefined : driver?.run;
  const local = run ? summarise(run).pilots.filter(({ slot }) => driver?.localPilots.includes(slot)) : [];
  const pilot = local.find(({ slot }) => slot === params.slot) ?? local.at(0);

  return (
    <div class="panel pause" data-testid="pause">
      <div class="stack">
        <h1>{options?.pausable ? 'Paused' : 'Menu'}</h1>
        {run && <p class="muted">{options?.pausable ? formatTime(run.time / TICKS_PER_SECOND) : 'The run goes on.'}</p>}
        <button class="primary" onClick={close}>
          Resume
        </button>
        <PluginButtons host={host} menu="pause" slot={pilot?.slot} />
        <button class="danger" onClick={() => host.get(shell).quit()}>
          Quit to title
        </button>
      </div>
      {pilot && <PilotCard pilot={pilot} name={driver?.nameOf?.(pilot.slot)} />}
    </div>
  );
}
