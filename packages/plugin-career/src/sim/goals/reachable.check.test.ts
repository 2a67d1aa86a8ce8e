import { autopilot, createHost, createRun, createSetup, ticksIn } from '@fourship/core/sim';
import { headlessHangar } from '@fourship/plugin-hangar/contract';
import hangarServer from '@fourship/plugin-hangar/server';
import { Button, field, pickCommand, rerollCommand } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { careerOf, withCareer } from '../../shared/career.ts';
import { codexKindsOf, readContent } from '../../shared/content.ts';
import { keepCareer } from '../../shared/keep-career.ts';
import { SCRIPTS } from './scripts.fixture.ts';

const content = readContent(sim, ['netplay']);
const hangar = (await createHost([hangarServer]).get(headlessHangar)()).default(sim);
const idsOf = (kind) => [...content.things.values()].flatMap((thing) => (thing.kind === kind ? thing.row.id : []));
const tagOf = ({ when = [] }, kind) => when.find((tag) => tag.startsWith(`${kind}:`))?.split(':')[1];
let flights = 0;

function setupFor(goal, script, seed) {
  const [hull, gun, weapon] = ['hull', 'gun', 'weapon'].map((kind) => tagOf(goal, kind));
  const asked = weapon ? { build: { level: 1, weapons: [{ id: weapon, level: 1 }], passives: [] } } : { hull, gun };
  return createSetup(sim, {
    seed,
    scenario: tagOf(goal, 'mode') ?? script.mode ?? 'mission',
    options: { sector: tagOf(goal, 'sector'), difficulty: tagOf(goal, 'difficulty'), heat: goal.atLeast?.heat },
    crew: Array.from({ length: goal.atLeast?.crew ?? 1 }, (_, slot) => ({
      screen: goal.measure === 'online' ? slot : 0,
      loadout: script.loadouts?.[slot] ?? asked,
    })),
    // Perks are not dealt where builds are carried.
    data: { survival: { ...script.rules, carriedBuilds: Boolean(weapon ?? script.loadouts?.[0].build) } },
    tunables: { 'Enemy.DAMAGE': 0, ...script.tunables },
  });
}

/** Whether taking a card would break the way of playing that a goal asks for. */
function spoils({ atMost = {} }, { kind, family, fromLevel, row }, { weapons }) {
  const elements = new Set([...weapons.map((each) => each.row.element), row.element ?? 'none', 'none']);
  return (
    (kind === 'weapon' && fromLevel === 0 && 'weapons' in atMost) ||
    (kind === 'passive' && 'passives' in atMost) ||
    (kind === 'evolution' && 'evolutions' in atMost) ||
    (family === 'Relic' && 'perks:relic' in atMost) ||
    elements.size - 1 > (atMost.elements ?? Infinity)
  );
}

function answer(goal, script, run, slot, bot) {
  const offer = run.get(field).offer(slot);
  if (!offer) return [];
  const readout = run.get(field).readout(slot);
  const scores = offer.cards.map((card) => (spoils(goal, card, readout) ? -2 : (script.wants?.(card, slot) ?? 0)));
  const best = Math.max(...scores);
  if (best < 0 && offer.rerolls > 0) return rerollCommand.create({}, slot);
  const picky = scores.some((score) => score !== 0);
  return script.answer?.(offer) ?? (picky ? pickCommand.create({ card: scores.indexOf(best) }, slot) : bot.choose());
}

/** Flies a goal's script through the hangar's ledger, until the goal is reached or the run is over. */
function fly(goal, script, before, seed = 1) {
  const run = createRun(sim, setupFor(goal, script, seed));
  const flight = hangar.follow(`flight ${flights++}`, run, [keepCareer(content, () => 0)]);
  const bots = run.pilots.slots.map(({ slot }) => run.get(autopilot)(slot));
  const forgone =
    ('warps' in (goal.atMost ?? {}) ? Button.warp : 0) | ('decoys' in (goal.atMost ?? {}) ? Button.decoy : 0);
  const limit = ticksIn(script.seconds ?? (goal.unit === 'seconds' && !goal.lifelong ? goal.target + 30 : 240));
  const steer = (slot) => script.input?.(run, slot) ?? bots[slot].fly();
  while (run.outcome === 'running' && run.time < limit) {
    if (!run.held) script.act?.(run);
    const frame = {
      inputs: run.pilots.present
        .map(({ slot }) => steer(slot))
        .map((input) => ({ ...input, buttons: input.buttons & ~forgone })),
      commands: run.pilots.present.flatMap(({ slot }) => answer(goal, script, run, slot, bots[slot])),
    };
    run.step(frame);
    flight.frame(frame);
    if (run.tick % 300 === 0 && careerOf(flight.settle(before)).reached.includes(goal.id)) break;
  }
  return flight.settle(before);
}

/** A lifelong goal is flown from just short of its target. */
function nearly({ id, measure, target, lifelong }) {
  const [profile, career] = [hangar.newProfile, careerOf(hangar.newProfile)];
  if (!lifelong) return profile;
  if (measure === 'runs') return { ...profile, runs: target - 1 };
  const others = content.goals.map((goal) => goal.id).filter((other) => other !== id && other !== 'off-the-pad');
  const codex = [...content.things.values()].filter(({ kind }) => codexKindsOf(content).includes(kind));
  return withCareer(profile, {
    ...career,
    totals: { [measure]: target - 1 },
    reached: measure === 'goals' ? others.slice(0, target - 1) : [],
    met: measure === 'met' ? codex.slice(1, target).map(({ ref }) => ref) : [],
  });
}

function reach(goal) {
  const [name, heat] = goal.measure.split(':');
  if (name.endsWith('-won')) {
    const kind = { 'sectors-won': 'sector', 'hulls-won': 'hull' }[name];
    const tags = kind
      ? idsOf(kind)
          .slice(0, goal.target)
          .map((id) => [`${kind}:${id}`])
      : [[]];
    const win = (when) => ({ id: goal.id, when, atLeast: { heat: Number(heat) || undefined } });
    return tags.reduce((profile, when) => fly(win(when), SCRIPTS.victory(win(when)), profile), nearly(goal));
  }
  const script = (SCRIPTS[goal.measure] ?? SCRIPTS[name])(
    ...(['victory', 'boss', 'element', 'perks'].includes(name) ? [goal] : []),
  );
  let profile;
  // Offers are dealt by chance, so a build may need another seed.
  for (let seed = 1; seed <= (script.seeds ?? 1) && !(profile && careerOf(profile).reached.includes(goal.id)); seed++)
    profile = fly(goal, script, nearly(goal), seed);
  return profile;
}

test.each(content.goals.map((goal) => [goal.id, goal]))(
  'a flight reaches "%s"',
  (id, goal) => {
    const { reached, progress } = careerOf(reach(goal));
    expect(reached, `It came to ${progress[id]}`).toContain(id);
  },
  60_000,
);

test('a flight in which nothing happens reaches nothing', () => {
  expect(careerOf(fly({ id: 'none' }, { ...SCRIPTS.seconds(), seconds: 60 }, hangar.newProfile)).reached).toEqual([]);
});
