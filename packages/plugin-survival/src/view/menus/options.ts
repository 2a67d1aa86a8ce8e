import type { Host, JsonObject } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { liveRows, type Choice, type Emblem, type PilotOption, type RunOption } from '@fourship/kit/view';
import {
  art,
  DIFFICULTIES,
  field,
  hulls,
  switchGunCommand,
  switchHullCommand,
  weapons,
  type Depicted,
  type Difficulty,
  type HullRow,
  type Loadout,
  type WeaponRow,
} from '../../contract/index.ts';
import { DIFFICULTY_KEY } from './launch.ts';

const TIERS: Readonly<Record<Difficulty, { label: string; description: string }>> = {
  easy: { label: msg('Easy'), description: msg('Room to learn, and to make mistakes.') },
  normal: { label: msg('Normal'), description: msg('A fair fight. A good build wins it.') },
  hard: { label: msg('Hard'), description: msg('A tougher horde that hits harder.') },
};

/** How hard the horde is. */
export const DIFFICULTY_OPTION: RunOption = {
  id: 'difficulty',
  label: msg('Difficulty'),
  order: 30,
  launchers: ['mission', 'endless', 'swarm'],
  storageKey: DIFFICULTY_KEY,
  initial: 'normal',
  choices: () => DIFFICULTIES.map((value) => ({ value, ...TIERS[value] })),
};

function choiceOf(row: HullRow | WeaponRow, emblem: Emblem, unlocked: readonly string[] | undefined): Choice {
  const locked = row.price && unlocked?.includes(row.id) === false ? t('You do not have it yet.') : undefined;
  return { value: row.id, label: row.name, description: row.description, emblem, locked };
}

/** What is open comes first, so that stepping through it meets no lock on the way. */
const openFirst = (choices: Choice[]): Choice[] => choices.sort((a, b) => Number(!b.locked) - Number(!a.locked));

function listHullChoices(host: Host, outfit: JsonObject): Choice[] {
  const emblemOf = (row: Depicted): Emblem => ({
    path: host.get(art).outline(row),
    viewBox: '-13 -13 26 26',
    isShip: true,
  });
  return openFirst(liveRows(host, hulls).map((row) => choiceOf(row, emblemOf(row), (outfit as Loadout).unlockedHulls)));
}

function listGunChoices(host: Host, outfit: JsonObject): Choice[] {
  const pictures = host.get(art);
  const emblemOf = (row: Depicted): Emblem => ({
    path: pictures.icon(row),
    viewBox: '0 0 24 24',
    colour: cssColour(pictures.colour(row)),
  });
  const guns = liveRows(host, weapons).filter(({ aimed, evolves }) => aimed && !evolves);
  return openFirst(guns.map((row) => choiceOf(row, emblemOf(row), (outfit as Loadout).unlockedWeapons)));
}

/** What each pilot flies, and what they aim. */
export const PILOT_OPTIONS: readonly PilotOption[] = [
  {
    id: 'hull',
    label: msg('Hull'),
    order: 10,
    choices: listHullChoices,
    inFlight: {
      read: (run, slot) => run.get(field).readout(slot).hull.id,
      change: (hull, slot) => switchHullCommand.create({ hull: `${hull}` }, slot),
    },
  },
  {
    id: 'gun',
    label: msg('Gun'),
    order: 20,
    choices: listGunChoices,
    inFlight: {
      read(run, slot) {
        const { row } = run.get(field).readout(slot).weapons[0];
        return row.evolves ? undefined : row.id;
      },
      change: (gun, slot) => switchGunCommand.create({ gun: `${gun}` }, slot),
    },
  },
];
