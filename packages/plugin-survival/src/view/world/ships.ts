import { clamp, isLive, lerp, MAX_PILOTS, type Pilot, type Run } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { blankStance, easing, FlashGate, Trail, turnBetween, type Floor, type Stance } from '@fourship/kit/view/draw';
import { hulls, ships, type Livery, type LiveryOf, type Ship } from '../../contract/index.ts';
import { BARE_HULL, GROWTH_LEVELS } from '../art/hulls.ts';
import type { ModelMeshes } from '../models/model-meshes.ts';
import type { WorldPainter } from './world-painter.ts';
import { drawDrones, drawLiveSigns, drawReviveRing } from './ship-signs.ts';
import { RowSolids } from './row-solids.ts';

const DOWN_OPACITY = 0.3;
const SHADOW_RADIUS = 76;
/** A livery's second colour is a smaller copy of the hull, laid over it. */
const INLAY_SIZE = 0.58;

/** What is remembered of one ship between frames. */
interface DrawnShip {
  readonly stance: Stance;
  readonly trails: readonly Trail[];
  thrust: number;
  /** It was drawn in the last frame. */
  followed: boolean;
}

/** The pilots' ships: hulls that turn, bank and grow, with their thrusters. */
export class Ships {
  private readonly meshes: RowSolids;
  /** By roster slot. */
  readonly flashes = new FlashGate(MAX_PILOTS);
  readonly muzzles = new FlashGate(MAX_PILOTS);
  readonly drawnShips: readonly DrawnShip[];
  private readonly painter: WorldPainter;
  private readonly floor: Floor;
  private readonly models: ModelMeshes;
  private readonly liveryOf: LiveryOf;
  private readonly inlay = blankStance();

  constructor(painter: WorldPainter, floor: Floor, models: ModelMeshes, liveryOf: LiveryOf) {
    this.liveryOf = liveryOf;
    this.painter = painter;
    this.floor = floor;
    this.models = models;
    this.meshes = new RowSolids(painter, 'ships', 0.95);
    this.drawnShips = Array.from({ length: MAX_PILOTS }, () => ({
      stance: blankStance(),
      trails: [new Trail(), new Trail()],
      thrust: 0,
      followed: false,
    }));
  }

  reset(run: Run): void {
    this.meshes.keepOnly(run.content(hulls));
    this.flashes.reset();
    this.muzzles.reset();
    for (const drawn of this.drawnShips) drawn.followed = false;
  }

  draw(moment: Moment): void {
    const { painter, floor } = this;
    // Darkness round a hull is what lets its pilot find it in a thick crowd. It goes under every ship's light.
    for (const pilot of moment.run.pilots.present) {
      const { x, y } = moment.positionOf(pilot);
      if (painter.view.shows(pilot.x, pilot.y, SHADOW_RADIUS)) painter.airStreaks.shadow(x, y, SHADOW_RADIUS, 0.85);
    }
    for (const pilot of moment.run.pilots.slots) {
      const drawn = this.drawnShips[pilot.slot];
      const { stance } = drawn;
      const shown = pilot.present && painter.view.shows(pilot.x, pilot.y, 260);
      if (shown) this.drawShip(moment, pilot, drawn);
      drawn.followed = shown;
      floor.press(pilot.slot, stance.x, stance.y, stance.colour, shown && isLive(pilot) ? 1 : 0);
    }
  }

  private drawShip(moment: Moment, pilot: Pilot, drawn: DrawnShip): void {
    const { painter } = this;
    const { run, driver } = moment;
    const ship = run.state(ships)[pilot.slot];
    const { stance } = drawn;
    this.fly(moment, pilot, ship, drawn);
    const livery = this.liveryOf(run, pilot.slot, painter.time);
    const isBare = stance.colour === BARE_HULL;
    if (livery && isBare) stance.colour = livery.coat;
    if (isLive(pilot)) {
      painter.airStreaks.halo(stance.x, stance.y, stance.radius * 2.6, stance.colour, 0.4);
      this.drawThrusters(drawn, moment.seconds, livery);
      drawLiveSigns(painter, moment, pilot, ship, stance);
      drawDrones(painter, moment, pilot, stance);
    } else {
      for (const trail of drawn.trails) trail.clear();
      if (pilot.down) drawReviveRing(painter, ship, stance);
    }
    const hull = run.content(hulls)[ship.hull];
    const model = this.models.solidsFor(hull, driver.isHuman(pilot.slot));
    const solids = model ?? this.meshes.solidsOf(hull);
    solids.put(stance, painter.time);
    if (!livery || model) return;
    const inlay = Object.assign(this.inlay, stance);
    inlay.radius *= INLAY_SIZE;
    inlay.colour = isBare ? livery.trim : livery.coat;
    solids.put(inlay, painter.time);
  }

  /** Eases the stance towards how the ship now flies. One that has just come into view starts there. */
  private fly(moment: Moment, pilot: Pilot, ship: Ship, drawn: DrawnShip): void {
    const { painter } = this;
    const { stance, followed } = drawn;
    const { seconds } = moment;
    const { x, y } = moment.positionOf(pilot);
    const stepX = x - stance.x;
    const stepY = y - stance.y;
    const moving = followed && painter.running && stepX * stepX + stepY * stepY > (30 * seconds) ** 2;
    const quick = followed ? easing(14, seconds) : 1;
    const slow = followed ? easing(5, seconds) : 1;
    // A predicted ship moves before the run knows of it, so it faces the way that it is seen to go.
    const predicted = moving && moment.driver.positionOf?.(pilot.slot) !== undefined;
    const course = predicted ? Math.atan2(stepY, stepX) : Math.atan2(ship.headingY, ship.headingX);
    const turn = turnBetween(stance.heading, course);
    stance.heading = followed ? stance.heading + turn * quick : course;
    stance.bank = lerp(stance.bank, pilot.down ? 0.6 : followed ? clamp(turn * -1.1, -0.75, 0.75) : 0, quick);
    let stage = 0;
    while (stage < GROWTH_LEVELS.length && ship.level >= GROWTH_LEVELS[stage]) stage++;
    stance.stage = lerp(stance.stage, stage, slow);
    stance.radius = lerp(stance.radius, 21 + Math.min(ship.level, 30) * 0.12, slow);
    stance.x = x;
    stance.y = y;
    stance.colour = painter.colourOf(pilot.slot);
    stance.opacity = isLive(pilot) ? 1 : DOWN_OPACITY;
    stance.flash = painter.preferences.flashes ? this.flashes.level(pilot.slot, painter.time) * 0.6 : 0;
    drawn.thrust = lerp(drawn.thrust, ship.dashLeft > 0 ? 2.5 : moving ? 1 : 0.2, quick);
    if (!followed) for (const trail of drawn.trails) trail.clear();
  }

  private drawThrusters({ stance, trails, thrust }: DrawnShip, seconds: number, livery?: Livery): void {
    const { airStreaks, time } = this.painter;
    const { x, y, radius, colour, heading, bank } = stance;
    const forwardX = Math.cos(heading);
    const forwardY = Math.sin(heading);
    const tailX = x - forwardX * radius * 0.62;
    const tailY = y - forwardY * radius * 0.62;
    const flame = 8 + thrust * (22 + 2 * Math.sin(time * 15));
    airStreaks.put(tailX - forwardX * flame, tailY - forwardY * flame, tailX, tailY, 8, colour, 0.9, 0, 0.5);
    for (let index = 0; index < trails.length; index++) {
      const side = (index ? 0.36 : -0.36) * radius * Math.cos(bank);
      const tint = livery ? (index ? livery.trim : livery.coat) : colour;
      trails[index].draw(airStreaks, tailX - forwardY * side, tailY + forwardX * side, seconds, 3 + thrust * 2, tint);
    }
  }
}
