import { clockTime, summarise } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameCouch } from '../couch/create-couch.ts';
import { gameSession } from '../loop/session.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { AddPilotButtons } from './add-pilot-buttons.tsx';
import { crewScreen, settingsScreen } from './index.ts';
import { PilotCard } from './pilot-card.tsx';
import { PluginButtons } from './plugin-buttons.tsx';
import { useChanges } from './use-changes.ts';

/** The menu over a run, with the stats of whoever opened it. */
export function Pause({ host, params, close }: ScreenProps<{ readonly slot: number | undefined }>): VNode {
  const { driver, options } = host.get(gameSession);
  const [stack, couch, menus] = [host.get(screenStack), host.get(gameCouch), host.get(shell)];
  useChanges(stack.changed.on);
  // Under a cover, the run is somebody's secret.
  const run = stack.covered ? undefined : driver?.run;
  const local = run ? summarise(run).pilots.filter(({ slot }) => driver?.localPilots.includes(slot)) : [];
  const pilot = local.find(({ slot }) => slot === params.slot) ?? local.at(0);

  return (
    <div class="panel pause" data-testid="pause">
      <div class="pause-menu">
        <header>
          <h1>{options?.pausable ? 'Paused' : 'Menu'}</h1>
          {run && <p class="muted">{options?.pausable ? clockTime(run.time) : 'The run goes on.'}</p>}
        </header>
        <button class="primary" onClick={close}>
          Resume
        </button>
        {couch.open && <AddPilotButtons host={host} />}
        {couch.open && <button onClick={() => menus.open(crewScreen, undefined)}>Crew and devices</button>}
        <PluginButtons host={host} menu="pause" slot={pilot?.slot} />
        <button onClick={() => menus.open(settingsScreen, undefined)}>Settings</button>
        <button class="danger" onClick={() => menus.quit()}>
          Quit to title
        </button>
      </div>
      {pilot && <PilotCard pilot={pilot} name={driver?.nameOf?.(pilot.slot)} />}
    </div>
  );
}
