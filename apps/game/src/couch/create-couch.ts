import {
  build,
  defineService,
  findScenario,
  tunableSource,
  type CrewMember,
  type Driver,
  type Host,
  type JsonObject,
  type Run,
  type Service,
} from '@fourship/core/sim';
import { outfitters, shell, type Couch, type CouchRequest } from '@fourship/core/view';
import { gameControls, OWN_SLOTS } from '../input/create-controls.ts';
import { gameCrew, type Seat } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { createCouchDriver, type Seating } from './couch-driver.ts';
import { newRun, randomSeed } from './new-run.ts';
import { readQuery } from './read-query.ts';

/** The couch, as the app's menus hold it. */
export interface GameCouch extends Couch {
  /** Whether pilots can come and go now: on the title, and in a couch run that is not solo. */
  readonly open: boolean;
}

/** The couch with the app's own questions. */
export const gameCouch: Service<GameCouch> = defineService('game.couch');

/** How a run is crewed. */
interface Crewing {
  readonly solo?: boolean;
  readonly autopilot?: boolean;
  /** The rules are those of somebody else's run, such as a replay's, and no menu's. */
  readonly borrowed?: boolean;
}

/** Starts runs for the crew. */
export function createCouch(host: Host): GameCouch {
  const { get } = host;
  const [crew, controls, faults] = [get(gameCrew), get(gameControls), get(pluginFaults)];
  const openDrivers = new WeakSet<Driver>();
  const started = new WeakSet<Run>();

  function loadoutOf(player: number): JsonObject {
    const parts = host.owned(outfitters).map(({ plugin, value }) => faults.guard(plugin, () => value(host, player)));
    return parts.reduce<JsonObject>((all, part) => ({ ...all, ...part }), {});
  }

  function seatingFor(scenario: string, { solo, autopilot }: Crewing): Seating {
    const vacancy = findScenario(get(build).sim, scenario).item.botsFillSeats ? 'bot' : undefined;
    const playerAt = (slot: number): number => (solo ? crew.players[0] : slot);
    const seatAt = (slot: number): Seat['kind'] | undefined => {
      if (solo && slot > 0) return undefined;
      return autopilot && slot === 0 && crew.seats[playerAt(0)]
        ? 'stand-in'
        : (crew.seats[playerAt(slot)]?.kind ?? vacancy);
    };
    return {
      tunables: get(tunableSource),
      seatAt,
      memberAt: (slot): CrewMember => ({ slot, bot: seatAt(slot) === 'bot', loadout: loadoutOf(playerAt(slot)) }),
      read: (slot) => controls.read(playerAt(slot)),
      refused(slot, reason) {
        crew.remove(slot);
        get(shell).notify(reason);
      },
      isStranded: () => faults.any && !get(screenStack).open.some(({ screen }) => screen.kind === 'prompt'),
    };
  }

  function play(run: Run, seating: Seating, solo: boolean, again: () => void): void {
    const driver = createCouchDriver(run, seating);
    if (!solo) openDrivers.add(driver);
    get(shell).play(driver, { observed: true, pausable: true, again });
    controls.assign(solo ? OWN_SLOTS.map((player) => (player === crew.players[0] ? 0 : undefined)) : OWN_SLOTS);
    controls.joinable = !solo;
  }

  function begin(request: CouchRequest, crewing: Crewing): void {
    const { scenario, options, data, seed = randomSeed() } = request;
    const seating = seatingFor(scenario, crewing);
    const members = OWN_SLOTS.filter((slot) => seating.seatAt(slot)).map((slot) => seating.memberAt(slot));
    const run = newRun(host, { scenario, options, data, seed, crew: members });
    if (!crewing.borrowed) started.add(run);
    play(run, seating, crewing.solo ?? false, () => begin(request, crewing));
  }

  return {
    get open() {
      const { driver } = get(shell);
      return !driver || openDrivers.has(driver);
    },
    start(request) {
      const { seed, bots, autopilot } = readQuery(request.query);
      const flying = crew.seats.filter((seat) => seat?.kind === 'bot').length;
      for (let added = flying; added < bots; added++) crew.addBot();
      begin({ ...request, seed: request.seed ?? seed }, { solo: request.solo, autopilot });
    },
    started: (run) => started.has(run),
    takeOver(run, slot) {
      const peopleFirst = [...run.pilots.present].sort((a, b) => Number(a.bot) - Number(b.bot));
      const slots = peopleFirst.map((pilot) => pilot.slot).sort((a, b) => Number(b === slot) - Number(a === slot));
      const pressed = get(gameDevices).recent.value.at(0);
      crew.fitTo(slots, slots[0] === slot ? ((pressed && crew.playerOf(pressed)) ?? crew.players[0]) : undefined);
      const { scenario, options, data } = run.setup;
      const borrowed = Object.keys(data).length > 0;
      play(run, seatingFor(scenario, {}), false, () => begin({ scenario, options, data }, { borrowed }));
    },
  };
}
