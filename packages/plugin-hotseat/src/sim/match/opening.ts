import { createRandom, type ContentRow, type ContentTable, type Point } from '@fourship/core/sim';
import type { HullRow, WeaponRow } from '@fourship/plugin-survival/contract';
import { balanceIn } from '../balance.ts';
import { distance } from '../geometry.ts';
import { dropZones } from '../sector.ts';
import { sensorRange } from '../systems/scan-sector.ts';
import { tunedFor, type Match, type Opening } from './match.ts';
import { standingsAfter } from './standings.ts';
import { startingGear } from './starting-gear.ts';

/** A place to start, with all that a pilot's sensors would show from there. */
export interface DropZone extends Point {
  readonly beacons: readonly Point[];
  readonly wrecks: readonly Point[];
  readonly caches: readonly (Point & { readonly rich: boolean; readonly worth: number })[];
  /** The cargo in those caches. */
  readonly cargo: number;
}

/** All that a seat is shown in the opening. */
export interface OpeningChoices {
  readonly hulls: readonly HullRow[];
  readonly weapons: readonly WeaponRow[];
  readonly zones: readonly DropZone[];
  readonly sectorSize: number;
  readonly sensorRange: number;
}

/** The rows of a content table as they were when the match began. */
export function contentOf<Row extends ContentRow>({ rules }: Match, table: ContentTable<Row>): readonly Row[] {
  return rules.content[table.key] as readonly Row[];
}

/** What a seat chooses from. Every seat is offered the same hulls and weapons, and its own drop zones. */
export function openingChoices(match: Match, seat: number): OpeningChoices {
  const { seed } = match.rules;
  const { sector, stock } = standingsAfter(match, 0);
  const range = tunedFor(match)(sensorRange);
  const caches = sector.sites.map((site, index) => ({ ...site, worth: stock[index] })).filter(({ worth }) => worth > 0);
  const { hulls, weapons } = startingGear(match.rules);
  return {
    hulls,
    weapons: createRandom(seed, 'hotseat.weapons').shuffled(weapons).slice(0, balanceIn(match.rules).weaponsOffered),
    sectorSize: sector.size,
    sensorRange: range,
    zones: dropZones(match.rules, sector, seat, match.seats.length).map((zone) => {
      const inSight = (point: Point): boolean => distance(zone, point) <= range;
      const seen = caches.filter(inSight);
      const cargo = seen.reduce((sum, { worth }) => sum + worth, 0);
      return {
        ...zone,
        beacons: sector.beacons.filter(inSight),
        wrecks: sector.wrecks.filter(inSight),
        caches: seen,
        cargo,
      };
    }),
  };
}

/** An AI's opening: any hull and weapon, and the zone with the most cargo in sight. */
export function botOpening(match: Match, seat: number): Opening {
  const choices = openingChoices(match, seat);
  const random = createRandom(match.rules.seed, `hotseat.opening.${seat}`);
  const cargo = choices.zones.map((zone) => zone.cargo);
  return {
    hull: random.pick(choices.hulls).id,
    weapon: random.pick(choices.weapons).id,
    zone: cargo.indexOf(Math.max(...cargo)),
  };
}
