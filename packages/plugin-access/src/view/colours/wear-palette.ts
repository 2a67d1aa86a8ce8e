import type { Host } from '@fourship/core/sim';
import { PILOT_COLOURS, type Colour } from '@fourship/core/view';
import { effect } from '@fourship/kit/sim';
import { colourRoles, settingValues } from '@fourship/kit/view';
import { palette } from '../settings.ts';
import { accessState } from '../state.ts';
import { brightened, PALETTES } from './palettes.ts';

/** Keeps the pilots' colours, those that have a role and the filter for all others as the settings say. */
export function wearPalette({ get, all }: Pick<Host, 'get' | 'all'>): void {
  const [values, { filter, pilotColours, highContrast }, roles] = [
    get(settingValues),
    get(accessState),
    all(colourRoles),
  ];
  const stock = new Map<Colour, Colour>(
    [...PILOT_COLOURS, ...roles.map(({ colour }) => colour)].map((colour) => [colour, [...colour]]),
  );
  const paint = (colour: Colour, wanted?: Colour): void => void Object.assign(colour, wanted ?? stock.get(colour));

  effect(() => {
    const vision = values.get(palette);
    const worn = vision === 'standard' ? undefined : PALETTES[vision];
    PILOT_COLOURS.forEach((colour, slot) => paint(colour, worn?.pilots[slot]));
    pilotColours.value = [...PILOT_COLOURS];
    for (const { id, colour } of roles) paint(colour, worn?.roles[id]);
    const steps = [...(worn ? [worn.filter] : []), ...(highContrast.value ? [brightened] : [])];
    // A row that is drawn in its element's colour keeps it.
    filter.value = (colour) => (stock.has(colour) ? colour : steps.reduce((now, step) => step(now), colour));
  });
}
