import {
  autopilot,
  createRun,
  createSetup,
  EMPTY_FRAME,
  NEUTRAL_INPUT,
  sight,
  startTrial,
  tunablesOf,
  type Input,
  type Run,
} from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { Button, field, hulls } from '@fourship/plugin-survival/contract';
import { describe, expect, it } from 'vitest';
import { briefing, type Briefing } from './briefing.ts';
import hotseat from './index.ts';
import { ambushesKnownTo, cachesKnownTo, charted } from './knowledge.ts';
import { flyBotSortie, playBotMatch } from './match/bot-match.fixture.ts';
import { openedMatch, plugins, withRound } from './match/match.fixture.ts';
import { reportOf, sortieSetup } from './match/sortie.ts';
import { standingsAfter } from './match/standings.ts';
import { sortieState } from './state.ts';
import { hideCommand, HOLD_TICKS } from './systems/hide-ambush.ts';
import { haul } from './trials.ts';

const sector = {
  size: 3000,
  beacons: [{ x: 700, y: 0 }],
  wrecks: [],
  sites: [
    { x: 200, y: 0, rich: false },
    { x: -1200, y: 0, rich: false },
  ],
};

/** A sortie with no enemies, in which a cache and then a beacon lie to the right. */
function quietSortie(given: Partial<Briefing> = {}, hull = 'kestrel') {
  const data = { hotseat: { sector, start: { x: 0, y: 0 }, stock: [10, 10], ...given } };
  const tunables = { 'Hotseat.PATROL_RATE': 0, 'Hotseat.CARGO_HEAT': 0, 'Hotseat.AMBUSH_TAKE': 0.5 };
  return createRun(
    plugins,
    createSetup(plugins, { seed: 1, scenario: 'sortie', crew: [{ loadout: { hull } }], data, tunables }),
  );
}

function flyUntil(run: Run, done: () => boolean, input: Partial<Input> = { moveX: 127 }) {
  const bot = run.get(autopilot)(0);
  while (!done() && run.tick < 3000) {
    run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [bot.choose() ?? []].flat() });
  }
  expect(done()).toBe(true);
}

const ambushAt = (x: number, given = {}) => ({ x, y: 0, owner: 1, spotted: false, hiddenAt: -1, ...given });

describe('a sortie', () => {
  it('passes the conformance check', () => {
    expect(checkConformance(plugins, { ...haul, ticks: 600 })).toEqual([]);
  });

  it('takes a cache aboard, banks it at a beacon, and ends after 45 seconds', () => {
    const run = quietSortie();
    const state = run.state(sortieState);
    flyUntil(run, () => state.cargo > 0);
    expect(state).toMatchObject({ cargo: 10, banked: 0 });
    flyUntil(run, () => run.outcome !== 'running');
    expect([run.time, state.cargo, state.banked]).toEqual([2700, 0, 10]);
    expect(reportOf(run).ledger.map(({ deed }) => deed)).toEqual(['take', 'bank']);
    expect(run.pilots.slots[0].x).toBeLessThan(sector.size / 2);
  });

  it('sees only within sensor range, and maps only what it has seen', () => {
    const run = quietSortie();
    expect([run.get(sight).sees(400, 0), run.get(sight).sees(700, 0)]).toEqual([true, false]);
    expect(cachesKnownTo(run).map(({ site }) => site)).toEqual([0]);
    expect(charted(run, sector.beacons)).toEqual([]);
    flyUntil(run, () => run.pilots.slots[0].x > 1300);
    expect(run.get(sight).sees(700, 0)).toBe(false);
    expect(charted(run, sector.beacons)).toEqual(sector.beacons);
  });

  it('loses half of the cargo, and not the turn, when the pilot goes down', () => {
    const run = quietSortie({ cargo: 61 });
    const [pilot] = run.pilots.present;
    flyUntil(run, () => !run.get(field).readout(0).immune, {});
    run.get(field).harm(pilot, 1e6);
    flyUntil(run, () => pilot.down, {});
    flyUntil(run, () => !pilot.down, {});
    expect([run.outcome, run.state(sortieState).cargo]).toEqual(['running', 31]);
  });

  it('begins with a card for last place', () => {
    const runs = [quietSortie(), quietSortie({ trailing: true })];
    for (const run of runs) run.step(EMPTY_FRAME);
    expect(runs.map((run) => run.get(field).offer(0) !== undefined)).toEqual([false, true]);
  });

  it('flies every hull at one speed, and last place faster', () => {
    const flown = (hull: string, trailing = false) => {
      const run = quietSortie({ trailing }, hull);
      flyUntil(run, () => run.time === 60);
      return run.pilots.slots[0].x;
    };
    for (const { id } of quietSortie().content(hulls)) expect(flown(id)).toBeCloseTo(flown('kestrel'));
    expect(flown('kestrel', true)).toBeGreaterThan(flown('kestrel'));
  });

  it('refuses a second pilot', () => {
    expect(() => createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'sortie', crew: [{}, {}] }))).toThrow(
      'one pilot',
    );
  });

  it('carries its build, position and chart into the next', () => {
    const opened = openedMatch({ order: [0, 1], tunables: { SORTIE_SECONDS: 25 } });
    const { run } = flyBotSortie(plugins, opened, { round: 1, seat: 0 });
    const before = reportOf(run);
    const next = createRun(plugins, sortieSetup(withRound(opened, before), { round: 2, seat: 0 }));
    expect(run.get(field).readout(0).level).toBeGreaterThan(1);
    expect(reportOf(next)).toMatchObject({ loadout: before.loadout, end: before.end, chart: before.chart });
  });
});

describe('an ambush', () => {
  it('is hidden once, by a hold and not by a tap', () => {
    const run = quietSortie();
    flyUntil(run, () => run.tick === HOLD_TICKS - 1, { buttons: Button.interact });
    run.step(EMPTY_FRAME);
    expect(ambushesKnownTo(run)).toEqual([]);
    flyUntil(run, () => ambushesKnownTo(run).length > 0, { buttons: Button.interact });
    run.step({ inputs: [], commands: [hideCommand.create(null, 0)] });
    expect(run.refusals.map(({ reason }) => reason)).toEqual(['Ambush hidden.']);
    expect(ambushesKnownTo(run)).toEqual([{ x: 0, y: 0, owner: 0, armed: false }]);
  });

  it('cannot close off a beacon', () => {
    const run = quietSortie({ start: { x: 650, y: 0 } });
    run.step({ inputs: [], commands: [hideCommand.create(null, 0)] });
    expect(run.refusals.map(({ reason }) => reason)).toEqual(['Too near a beacon.']);
  });

  it('stays unseen, lets an empty ship and its owner by, and robs a laden rival', () => {
    const run = quietSortie({
      ambushes: [ambushAt(0), ambushAt(300, { owner: 0 }), ambushAt(450)],
      sector: { ...sector, sites: [{ x: 250, y: 0, rich: false }] },
    });
    flyUntil(run, () => run.state(sortieState).cargo > 0);
    expect(ambushesKnownTo(run)).toEqual([]);
    flyUntil(run, () => run.get(field).enemies.count > 0);
    expect(run.state(sortieState).cargo).toBe(5);
    expect(reportOf(run).ledger.filter(({ deed }) => deed === 'ambushed')).toMatchObject([{ subject: 2 }]);
  });

  it('goes on the map of a pilot who sees its ghost hide it', () => {
    const run = quietSortie({ ambushes: [ambushAt(-300, { hiddenAt: 5 }), ambushAt(-900, { hiddenAt: 5 })] });
    flyUntil(run, () => run.time === 10, {});
    expect(ambushesKnownTo(run).map(({ x }) => x)).toEqual([-300]);
  });
});

describe('an AI', () => {
  it('flies the same until something that differs comes into sight', () => {
    const opened = openedMatch({ order: [0, 1], tunables: { SORTIE_SECONDS: 8, ROUNDS: 9, SECTOR_SIZE: 7000 } });
    const { match: played } = playBotMatch(plugins, opened, 3);
    const { stock, sector: real } = standingsAfter(opened, 0);
    const takes = (sites: number[]) => ({
      ledger: sites.map((subject) => ({ deed: 'take' as const, time: 9999, subject })),
    });
    const fly = (sites: number[]) =>
      flyBotSortie(plugins, withRound(opened, played.reports[0], takes(sites)), { round: 2, seat: 0 });

    const plain = fly([]);
    const { route } = reportOf(plain.run);
    const wasInSight = (site: number) =>
      route.some(
        (x, at) => at % 2 === 0 && Math.hypot(x - real.sites[site].x, route[at + 1] - real.sites[site].y) < 520,
      );
    const stocked = stock.flatMap((cargo, site) => (cargo ? [site] : []));
    const unseen = fly(stocked.filter((site) => !wasInSight(site)));
    expect(unseen.run.get(briefing).stock).not.toEqual(plain.run.get(briefing).stock);
    expect(unseen.frames).toEqual(plain.frames);
  });
});

describe('each tunable', () => {
  it.each(tunablesOf([hotseat]))('$key changes its trial', ({ key, trial, default: usual, min, max }) => {
    const [plain, tuned] = [usual, usual - min > max - usual ? min : max].map((value) =>
      startTrial(plugins, trial!, 1, { [key]: value }),
    );
    while (plain.run.tick < trial!.ticks && plain.run.hash() === tuned.run.hash()) {
      for (const { run, nextFrame } of [plain, tuned]) for (let step = 0; step < 30; step++) run.step(nextFrame());
    }
    expect(tuned.run.hash()).not.toBe(plain.run.hash());
  });
});
