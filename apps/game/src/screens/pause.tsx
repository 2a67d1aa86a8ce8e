import { clockTime, ticksIn } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { gameCouch } from '../couch/create-couch.ts';
import { standingOf } from '../loop/pilot-standing.ts';
import { gameSession } from '../loop/session.ts';
import { gameShell } from '../shell/game-shell.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { AddPilotButtons } from './add-pilot-buttons.tsx';
import { ControlsHelp } from './controls-help.tsx';
import { crewScreen } from './crew-menu.tsx';
import { MenuPanels } from './menu-panels.tsx';
import { PilotCard } from './pilot-card.tsx';
import { PluginButtons } from './plugin-buttons.tsx';
import { settingsScreen } from './settings-menu.tsx';

/** A local run that is younger than this has nothing to lose, so Quit does not ask. */
const JUST_BEGUN = ticksIn(15);

/** The menu over a run, with the figures and controls of whoever opened it. */
export function Pause({ host, params, close }: ScreenProps<{ readonly slot: number | undefined }>): VNode {
  const { driver, options } = host.get(gameSession);
  const [stack, couch, menus] = [host.get(screenStack), host.get(gameCouch), host.get(gameShell)];
  // Under a cover, the run is somebody's secret.
  const run = stack.covered ? undefined : driver?.run;
  const local = run?.pilots.slots.filter(({ slot, present }) => present && driver?.localPilots.includes(slot)) ?? [];
  const pilot = local.find(({ slot }) => slot === params.slot) ?? local.at(0);

  function quit(): void {
    const justBegun = options?.pausable && driver && driver.run.time < JUST_BEGUN;
    if (justBegun && !menus.guardedQuestion()) menus.quit();
    else void menus.leave();
  }

  return (
    <div class="panel pause" data-testid="pause">
      <div class="pause-menu">
        <header>
          <h1>{options?.pausable ? t('Paused') : t('Menu')}</h1>
          {run && <p class="muted">{options?.pausable ? clockTime(run.time) : t('The run goes on.')}</p>}
        </header>
        <button class="primary" onClick={close}>
          {t('Resume')}
        </button>
        {couch.open && <AddPilotButtons host={host} />}
        {couch.open && <button onClick={() => menus.open(crewScreen, undefined)}>{t('Crew and devices')}</button>}
        <PluginButtons host={host} menu="pause" slot={pilot?.slot} />
        <button onClick={() => menus.open(settingsScreen, undefined)}>{t('Settings')}</button>
        <button class="danger" onClick={quit}>
          {t('Quit to title')}
        </button>
      </div>
      {run && pilot && (
        <PilotCard
          pilot={standingOf(run, pilot.slot)}
          name={driver?.nameOf?.(pilot.slot)}
          seat={driver?.seatOf?.(pilot.slot)}
        />
      )}
      {pilot && driver?.isHuman(pilot.slot) && (
        <ControlsHelp host={host} slot={pilot.slot} alone={driver.run.pilots.present.length === 1} />
      )}
      <MenuPanels host={host} menu="pause" />
    </div>
  );
}
