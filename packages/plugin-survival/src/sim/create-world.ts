import type { TickContext } from '@fourship/core/sim';
import { arena, openArena, refusal, type Arena } from '@fourship/kit/sim';
import * as contract from '../contract/index.ts';
import { createCatalogue, readMechanics } from './catalogue.ts';
import { createField } from './create-field.ts';
import { Grid } from './horde/grid.ts';
import { countdownsOf } from './horde/turns.ts';
import { readFamilies } from './perks/families.ts';
import * as own from './state.ts';
import { oddsByCrew } from './waves/odds.ts';
import { createPressure } from './waves/pressure.ts';
import { createWavePlan } from './waves/wave-plan.ts';
import type { World } from './world.ts';

const DEFAULT_RULES: contract.Rules = {
  width: 3200,
  height: 2400,
  schedule: 'none',
  startSecond: 0,
  seconds: 0,
  wonBy: 'never',
  losable: true,
  levelUp: 'hold',
  carriedBuilds: false,
  summons: false,
  steadyEnemies: 0,
  difficulty: 'normal',
};

function readRules({ setup, content, data }: TickContext): contract.Rules {
  const scenario = content(contract.scenarioRules).find(({ id }) => id === setup.scenario);
  const rules = { ...DEFAULT_RULES, ...scenario, ...data(contract.survivalData) };
  const difficulty = contract.DIFFICULTIES.find((name) => name === setup.options.difficulty);
  return { ...rules, difficulty: difficulty ?? rules.difficulty };
}

/** The empty rectangle that a run's rules ask for. */
export function createArena(context: TickContext): Arena {
  const { width, height } = readRules(context);
  return openArena(width, height);
}

/** A run that asks for a sector is not flown in the open for want of the plugin that has it. */
function checkSector({ setup }: TickContext, ground: Arena): void {
  const { sector } = setup.options;
  if (typeof sector !== 'string' || sector === ground.sector || ground.sector !== 'open') return;
  throw refusal('unknown-sector', 'There is no sector "{sector}" to fly in. Choose from: {known}.', {
    sector,
    known: 'open',
  });
}

/** Looks up and checks all that survival needs for one run. */
export function createWorld(context: TickContext): World {
  const { state } = context;
  const ground = context.get(arena);
  checkSector(context, ground);
  const rules = { ...readRules(context), width: ground.width, height: ground.height };
  const mechanics = readMechanics(context);
  const catalogue = createCatalogue(context, mechanics);
  const enemies = state(contract.enemies);
  const parts: Omit<World, 'field'> = {
    context,
    tuned: context.tuned,
    rules,
    arena: ground,
    mechanics,
    catalogue,
    families: readFamilies(context),
    plan: createWavePlan(context, rules, catalogue, ground.sector),
    odds: oddsByCrew(context),
    enemies,
    shots: state(contract.shots),
    bosses: state(contract.bosses),
    hostileShots: state(contract.hostileShots),
    hazards: state(contract.hazards),
    gems: state(contract.gems),
    drops: state(contract.drops),
    decoys: state(contract.decoys),
    ships: state(contract.ships),
    bays: state(contract.droneBays),
    builds: state(own.builds),
    hands: state(own.hands),
    progress: state(own.progress),
    waveChance: state(own.waveChance),
    cardChance: state(own.cardChance),
    fightChance: state(own.fightChance),
    grid: new Grid(enemies, catalogue.radii),
    countdowns: countdownsOf(enemies),
    ways: ground.createWays(),
    pressure: createPressure(),
    outfits: [],
    offers: [],
  };
  // The field's verbs act on the world, and the world's systems hand the field to behaviours.
  return Object.assign(parts, { field: createField(parts as World) });
}
