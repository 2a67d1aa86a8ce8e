import { defineViewPlugin, hudWidgets, startupTasks, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { colourFilter, controlAssists, gameSpeed, settings, settingValues, togglesHolds } from '@fourship/kit/view';
import { showWarning } from '@fourship/kit/view/sound';
import { assisted, EVERYBODY, SETTINGS, speed, toggles } from './settings.ts';
import { startAccess } from './start.ts';
import { accessState, createAccessState } from './state.ts';

/** Settings for players who see, hear or move in other ways. None of them reaches the simulation. */
const view: ViewPlugin = defineViewPlugin({
  id: 'access',
  core: { min: 2 },
  provides: [
    settings.fill(...SETTINGS),
    accessState.provide(createAccessState),
    gameSpeed.provide((host) => () => host.get(settingValues).get(speed)),
    colourFilter.provide((host) => {
      const { filter } = host.get(accessState);
      return () => filter.value;
    }),
    controlAssists.fill((host) => host.get(accessState).assists.value),
    togglesHolds.provide((host) => {
      const values = host.get(settingValues);
      return (slot) => values.get(toggles) && [EVERYBODY, slot].includes(values.get(assisted));
    }),
    showWarning.provide((host) => host.get(accessState).warnings.emit),
    startupTasks.fill(startAccess),
    worldLayers.fill({ id: 'access.veil', late: true, load: () => import('./colours/veil-layer.ts') }),
    hudWidgets.fill({ id: 'access.cues', late: true, load: () => import('./cues/cues-widget.ts') }),
  ],
});

export default view;
