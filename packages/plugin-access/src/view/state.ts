import { defineService, type Host, type Service } from '@fourship/core/sim';
import { PILOT_COLOURS, type Colour } from '@fourship/core/view';
import { computed, createChannel, signal, type Channel, type ReadonlySignal, type Signal } from '@fourship/kit/sim';
import { settingValues, type ColourFilter, type ControlAssist } from '@fourship/kit/view';
import type { Warning } from '@fourship/kit/view/sound';
import { contrast } from './settings.ts';

/** Where the plugin's lazy parts meet the game's seams, and each other. */
export interface AccessState {
  readonly highContrast: ReadonlySignal<boolean>;
  /** The system asks for more contrast. */
  readonly systemContrast: Signal<boolean>;
  readonly filter: Signal<ColourFilter>;
  /** `PILOT_COLOURS`, given again whenever they have been repainted. */
  readonly pilotColours: Signal<readonly Colour[]>;
  readonly assists: Signal<readonly ControlAssist[]>;
  /** By roster slot, the bits of the actions that have been toggled on. */
  readonly toggled: Map<number, number>;
  readonly warnings: Channel<Warning>;
}

export const accessState: Service<AccessState> = defineService('access.state');

/** With nothing changed yet. */
export function createAccessState({ get }: Pick<Host, 'get'>): AccessState {
  const values = get(settingValues);
  const systemContrast = signal(false);
  return {
    highContrast: computed(() =>
      values.get(contrast) === 'system' ? systemContrast.value : values.get(contrast) === 'high',
    ),
    systemContrast,
    filter: signal((colour) => colour),
    pilotColours: signal(PILOT_COLOURS),
    assists: signal([]),
    toggled: new Map(),
    warnings: createChannel(),
  };
}
