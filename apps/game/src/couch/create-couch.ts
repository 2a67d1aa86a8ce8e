import {
  build,
  createRun,
  defineService,
  findScenario,
  parse,
  tunableSource,
  type CrewMember,
  type Driver,
  type Host,
  type JsonObject,
  type Run,
  type Service,
  type TunableSource,
} from '@fourship/core/sim';
import { shell, type Couch, type CouchRequest } from '@fourship/core/view';
import { crewPinned, isPinned } from '@fourship/kit/sim';
import { keepPrivate, loadoutOfPlayer, pilotChoices, randomSeed } from '@fourship/kit/view';
import { gameControls, OWN_SLOTS } from '../input/create-controls.ts';
import { gameCrew, type Seat } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { knownBy } from '../input/reseat.ts';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { createCouchDriver, type Seating } from './couch-driver.ts';
import { newRun } from './new-run.ts';
import { optionsStillOn } from './options-still-on.ts';
import { readQuery } from './read-query.ts';
import { savedSeatingSchema, type SavedSeating } from './saved-seating.ts';

/** The couch, as the app's menus hold it. */
export interface GameCouch extends Couch {
  /** Whether pilots can come and go now: on the title, and in a couch run that is neither solo nor pinned. */
  readonly open: boolean;
}

/** The couch with the app's own questions. */
export const gameCouch: Service<GameCouch> = defineService('game.couch');

/** How a run is crewed. One that is `embedded` is the console's trial, which is never kept. */
type Crewing = Omit<SavedSeating, 'pilots'> & { readonly embedded?: boolean };

/** How a run comes to the couch. */
interface Flight {
  readonly crewing: Crewing;
  /** What "Play again" starts. */
  readonly request: CouchRequest;
  /** A run that has one is the crew's own. */
  readonly runId?: string;
  readonly practice?: boolean;
}

const newRunId = (): string => `couch/${randomSeed().toString(36)}-${randomSeed().toString(36)}`;

/** No publish reaches a pinned run. */
const unchanging = (source: TunableSource): TunableSource => ({ ...source, onChange: () => () => undefined });

/** Starts runs for the crew. */
export function createCouch(host: Host): GameCouch {
  const { get } = host;
  const [crew, controls, faults] = [get(gameCrew), get(gameControls), get(pluginFaults)];
  const crewings = new WeakMap<Driver, Crewing>();
  const started = new WeakSet<Run>();

  const loadoutOf = (player: number): JsonObject =>
    loadoutOfPlayer(host, player, (plugin, call) => faults.guard(plugin, call));

  function seatingFor(scenario: string, { solo, autopilot }: Crewing): Seating {
    const vacancy = findScenario(get(build).sim, scenario).item.botsFillSeats ? 'bot' : undefined;
    const playerAt = (slot: number): number => (solo ? crew.players[0] : slot);
    const seatAt = (slot: number): Seat['kind'] | undefined => {
      if (solo && slot > 0) return undefined;
      return autopilot && slot === 0 && crew.seats[playerAt(0)]
        ? 'stand-in'
        : (crew.seats[playerAt(slot)]?.kind ?? vacancy);
    };
    const nameOf = (slot: number): string | undefined =>
      (seatAt(slot) === 'player' && pilotChoices(host).nameOf(playerAt(slot))) || undefined;

    function memberAt(slot: number): CrewMember {
      const name = nameOf(slot);
      if (name) get(keepPrivate)([name]);
      return { slot, bot: seatAt(slot) === 'bot', loadout: loadoutOf(playerAt(slot)), ...(name && { name }) };
    }

    return {
      tunables: get(tunableSource),
      seatAt,
      memberAt,
      nameOf,
      isChoosing: (slot) =>
        get(screenStack).open.some(({ options }) => options.standIn && options.owners?.().includes(slot)),
      read: (slot) => controls.read(playerAt(slot)),
      refused(slot, reason) {
        crew.remove(slot);
        get(shell).notify(reason);
      },
      isStranded: () => faults.any && !get(screenStack).open.some(({ screen }) => screen.kind === 'prompt'),
    };
  }

  function play(run: Run, seating: Seating, { crewing, request, runId, practice }: Flight): void {
    const { solo } = crewing;
    const pinned = isPinned(run.setup) ? run.setup : undefined;
    const tunables = pinned ? unchanging(seating.tunables) : seating.tunables;
    const driver = createCouchDriver(run, { ...seating, tunables }, runId);
    crewings.set(driver, crewing);
    if (runId !== undefined) started.add(run);
    const again = (): void =>
      begin({ ...request, setup: pinned, options: optionsStillOn(host, request.options) }, crewing);
    get(shell).play(driver, { observed: !practice, pausable: true, again });
    controls.assign(solo ? OWN_SLOTS.map((player) => (player === crew.players[0] ? 0 : undefined)) : OWN_SLOTS);
    controls.joinable = !solo && !pinned;
  }

  function begin(request: CouchRequest, crewing: Crewing): void {
    const { setup, scenario, options, data, seed = randomSeed() } = request;
    const seating = seatingFor(scenario, crewing);
    const members = OWN_SLOTS.filter((slot) => seating.seatAt(slot)).map((slot) => seating.memberAt(slot));
    // A pinned run is compared with others, so it owns up to a stand-in.
    const marked = members.map((member) => ({ ...member, bot: seating.seatAt(member.slot ?? 0) !== 'player' }));
    const run = setup
      ? createRun(get(build).sim, crewPinned(setup, marked))
      : newRun(host, { scenario, options, data, seed, crew: members });
    const sameSeed = request.seed !== undefined;
    play(run, seating, {
      crewing: { ...crewing, sameSeed },
      request,
      runId: crewing.borrowed ? undefined : newRunId(),
    });
  }

  /** A run that another driver had is played again by its own rules, which no menu offers if they came with data. */
  const crewingOf = (run: Run): Crewing => ({ borrowed: Object.keys(run.setup.data).length > 0 });

  return {
    get open() {
      const { driver } = get(shell);
      return !driver || (crewings.has(driver) && !crewings.get(driver)?.solo && !isPinned(driver.run.setup));
    },
    start(request) {
      const { seed, bots, autopilot } = readQuery(request.query);
      const flying = crew.seats.filter((seat) => seat?.kind === 'bot').length;
      for (let added = flying; added < bots; added++) crew.addBot();
      const embedded = request.query?.has('embedded');
      begin({ ...request, seed: request.seed ?? seed }, { solo: request.solo, autopilot, embedded });
    },
    started: (run) => started.has(run),
    takeOver(run, slot) {
      const peopleFirst = [...run.pilots.present].sort((a, b) => Number(a.bot) - Number(b.bot));
      const slots = peopleFirst.map((pilot) => pilot.slot).sort((a, b) => Number(b === slot) - Number(a === slot));
      const pressed = get(gameDevices).recent.value.at(0);
      crew.fitTo(slots, slots[0] === slot ? ((pressed && crew.playerOf(pressed)) ?? crew.players[0]) : undefined);
      const { scenario, options, data } = run.setup;
      play(run, seatingFor(scenario, {}), { crewing: crewingOf(run), request: { scenario, options, data } });
    },
    seating() {
      const { driver } = get(shell);
      if (!driver) return undefined;
      const { embedded, ...crewing } = crewings.get(driver) ?? crewingOf(driver.run);
      const pilots = OWN_SLOTS.map((slot) => {
        const seat = crew.seats.find((one) => one?.device && controls.slotOf(one.device) === slot);
        const device = seat?.device ? knownBy(seat.device) : (crew.seats[slot]?.awaits ?? []);
        return { device, name: driver.nameOf?.(slot) };
      });
      return embedded ? undefined : { ...crewing, pilots };
    },
    resume(run, stored, runId) {
      const { pilots, ...crewing } = parse(savedSeatingSchema, stored, 'The seating');
      const { scenario, options, data, seed } = run.setup;
      const flyers = run.pilots.slots.map((pilot) => ({ ...pilot, ...pilots.at(pilot.slot) }));
      if (!crewing.solo)
        crew.reseat(flyers.map(({ present, bot, device = [] }) => (!present ? undefined : bot ? 'bot' : device)));
      get(keepPrivate)(pilots.flatMap(({ name }) => name ?? []));
      const seating = seatingFor(scenario, crewing);
      const nameOf = (slot: number): string | undefined =>
        flyers[slot].present && run.pilots.slots[slot].joinOrder === flyers[slot].joinOrder
          ? flyers[slot].name
          : seating.nameOf?.(slot);
      const request = { scenario, options, data, seed: crewing.sameSeed ? seed : undefined };
      play(run, { ...seating, nameOf }, { crewing, request, runId, practice: runId === undefined });
    },
  };
}
