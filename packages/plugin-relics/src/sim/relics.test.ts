import { tablesOf } from '@fourship/core/sim';
import {
  Button,
  decoys,
  droneBays,
  Drop,
  drops,
  FROZEN_ABOVE,
  gems,
  pickCommand,
} from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import relics from './index.ts';
import { holding } from './range.fixture.ts';

const AIM = { aimX: 127 };
const WARP = { buttons: Button.warp };
const DECOY = { buttons: Button.decoy };
const FROST_MARK = 2;

const isFrozen = (enemy) => enemy.chill > FROZEN_ABOVE;
const areHurt = (...enemies) => enemies.map(({ lost }) => lost > 0);

function emptyGun({ ship, step }) {
  ship.ammo = 1;
  step(2, AIM);
}

/** The pilot's lightning meets frost, within the next few ticks. */
function react({ field, spawn, step }) {
  const primed = spawn(100, 0);
  [field.enemies.mark[primed.row], field.enemies.markLeft[primed.row]] = [FROST_MARK, 100];
  step(8);
}

const WITH_ARC = { crew: [{ loadout: { firstWeapon: 'arc' } }] };

/** For each relic: what it does and when it does not, and any options for its run. */
const SCENES = {
  ricochet: [
    'sends a spent shot on to another enemy, weaker',
    ({ spawn, step }) => {
      const [first, next] = [spawn(200, 0), spawn(200, 150)];
      step(1, AIM);
      step(60);
      expect(next.lost).toBeGreaterThan(0);
      expect(next.lost).toBeLessThan(first.lost);
    },
  ],
  wishbone: [
    'throws shots aside from a kill, and from no other hit',
    ({ spawn, step, field }) => {
      spawn(300, 0);
      step(1, AIM);
      step(24);
      expect(field.shots.count).toBe(2);
      step(30);
      spawn(200, 0, 'glass');
      const sides = [spawn(240, 95), spawn(240, -95)];
      step(1, AIM);
      step(40);
      expect(areHurt(...sides)).toEqual([true, true]);
    },
  ],
  'last-word': [
    'fires behind when the magazine runs dry, and not for an early reload',
    (flight) => {
      const behind = flight.spawn(-150, 0);
      flight.step(1, AIM);
      flight.step(90, { buttons: Button.reload });
      expect(behind.lost).toBe(0);
      emptyGun(flight);
      flight.step(20);
      expect(behind.lost).toBeGreaterThan(0);
    },
  ],
  understudy: [
    'has the decoy fire the gun, at no cost in rounds',
    ({ spawn, step, pilot, ship }) => {
      const target = spawn(200, 0);
      step(30);
      expect(target.lost).toBe(0);
      step(1, DECOY);
      pilot.x = -1000;
      step(60);
      expect([target.lost > 0, ship.ammo]).toEqual([true, 8]);
    },
  ],
  'steam-vent': [
    'blasts on an empty reload alone',
    (flight) => {
      const behind = flight.spawn(-80, 0);
      flight.step(1, AIM);
      flight.step(90, { buttons: Button.reload });
      expect(behind.lost).toBe(0);
      emptyGun(flight);
      expect([behind.lost > 0, behind.x]).toEqual([true, -140]);
    },
  ],
  'blood-magazine': [
    'buys a reload with health, but never below half',
    (flight) => {
      emptyGun(flight);
      flight.step(30);
      expect([flight.ship.ammo, flight.ship.hp]).toEqual([8, 99]);
      flight.ship.hp = 50;
      emptyGun(flight);
      flight.step(30);
      expect([flight.ship.ammo, flight.ship.hp]).toEqual([0, 50]);
    },
  ],
  wingman: [
    'has a drone fire the gun on the sixth volley',
    ({ spawn, step, ship, field }) => {
      spawn(-300, 0);
      const backwards = () =>
        field.shots.vx.subarray(0, field.shots.count).filter((vx, at) => vx < 0 && field.shots.tally[at] === 0).length;
      while (ship.ammo > 2) {
        expect(backwards()).toBe(0);
        step(1, AIM);
      }
      expect(backwards()).toBe(3);
    },
    { drones: 1 },
  ],
  blight: [
    'poisons what the gun hits, spreads from its dead, and wears off',
    ({ spawn, step, strike, field }) => {
      const [host, neighbour, far] = [spawn(200, 0), spawn(250, 0), spawn(400, 0)];
      field.enemies.hp[host.row] = 4;
      strike(host, 1);
      step(300);
      expect([host.alive, ...areHurt(neighbour, far)]).toEqual([false, true, false]);
      const lost = neighbour.lost;
      step(60);
      expect(neighbour.lost).toBe(lost);
    },
  ],
  sledge: [
    'knocks back what the gun hits',
    ({ spawn, step }) => {
      const target = spawn(300, 0);
      step(1, AIM);
      step(30);
      expect(target.x).toBeGreaterThanOrEqual(330);
    },
  ],
  guillotine: [
    'finishes what a hit nearly kills, but no elite',
    ({ spawn, step, field }) => {
      const trio = [spawn(300, 0), spawn(0, 300), spawn(-300, 0, 'dummy', true)];
      [14, 18, 14].forEach((hp, at) => (field.enemies.hp[trio[at].row] = hp));
      for (const other of trio.slice(1)) field.damage(other.row, 10, field.readout(0).weapons[0]);
      step(1, AIM);
      step(30);
      expect(trio.map(({ alive }) => alive)).toEqual([false, true, true]);
    },
  ],
  'loaded-die': [
    'makes about one hit in six heavy, and the rest light',
    ({ spawn, step, strike }) => {
      const target = spawn(200, 0);
      const hits = Array.from({ length: 300 }, () => {
        const before = target.lost;
        strike(target, 20);
        return target.lost - before;
      });
      expect(new Set(hits)).toEqual(new Set([13, 80]));
      expect(hits.filter((hit) => hit === 80).length / 300).toBeCloseTo(1 / 6, 1);
      step(200, AIM);
    },
  ],
  spillway: [
    'shares out what a kill wasted, once',
    ({ spawn, step, strike }) => {
      const trio = [spawn(-100, 0), spawn(0, 100), spawn(0, -100)];
      strike(spawn(200, 0, 'glass'), 91);
      step(180);
      expect(trio.map(({ lost }) => lost)).toEqual([30, 30, 30]);
    },
  ],
  flint: [
    'leaves fire from a gun that has no element',
    ({ spawn, step }) => {
      const target = spawn(100, 0);
      step(1, AIM);
      step(15);
      expect([target.mark & 7, target.markLeft > 0]).toEqual([1, true]);
    },
  ],
  'ice-pick': [
    'shatters the frozen, and not the slowed or an elite',
    ({ spawn, step, strike, field }) => {
      const trio = [spawn(100, 0), spawn(0, 300), spawn(-300, 0, 'dummy', true)];
      trio.forEach(({ row }, at) => field.chill(row, 2, at !== 1));
      for (const other of trio.slice(1)) strike(other, 1);
      step(1, AIM);
      step(15);
      expect(trio.map(({ alive }) => alive)).toEqual([false, true, true]);
    },
  ],
  grudge: [
    'doubles the gun for a while after a hit',
    ({ spawn, step, beHit }) => {
      const target = spawn(300, 0);
      const volley = () => {
        const before = target.lost;
        step(1, AIM);
        step(40);
        return target.lost - before;
      };
      const calm = volley();
      beHit();
      const angry = volley();
      step(200);
      expect([angry, volley()]).toEqual([calm * 2, calm]);
    },
  ],
  'chain-reactor': [
    'throws lightning from a reaction',
    (flight) => {
      // Out of reach of both the weapon's jump and the reaction.
      const beyond = flight.spawn(290, 0);
      react(flight);
      expect(beyond.lost).toBeGreaterThan(0);
    },
    WITH_ARC,
  ],
  alembic: [
    'repairs on a reaction only under half health',
    (flight) => {
      flight.ship.hp = 60;
      react(flight);
      expect(flight.ship.hp).toBe(60);
      flight.field.enemies.count = 0;
      flight.step(120);
      flight.ship.hp = 40;
      react(flight);
      expect(flight.ship.hp).toBe(41.5);
    },
    WITH_ARC,
  ],
  'vampire-fang': [
    'repairs on a close kill, and not on the next at once or on a far one',
    ({ ship, kill, field }) => {
      ship.hp = 50;
      kill(300, 0);
      expect(ship.hp).toBe(50);
      kill(100, 0);
      kill(100, 0);
      expect([ship.hp, field.readout(0).maxHp]).toEqual([51, 85]);
    },
  ],
  'powder-keg': [
    'blows up the eighth kill',
    ({ spawn, kill }) => {
      const beside = spawn(250, 0);
      for (let kills = 0; kills < 7; kills++) kill(200, 0);
      expect(beside.lost).toBe(0);
      kill(200, 0);
      expect(beside.lost).toBe(12);
    },
  ],
  hoarfrost: [
    'freezes round a chilled kill alone',
    ({ spawn, kill, strike, step, field }) => {
      const beside = spawn(250, 0);
      kill(200, 0);
      expect(isFrozen(beside)).toBe(false);
      const cold = spawn(200, 0, 'glass');
      field.chill(cold.row, 1);
      strike(cold, 5);
      step();
      expect(isFrozen(beside)).toBe(true);
    },
  ],
  'trophy-rack': [
    'gives a card for the second elite',
    ({ kill, step, field }) => {
      kill(600, 0, true);
      kill(600, 0);
      step(2);
      expect(field.offer(0)).toBeUndefined();
      kill(600, 0, true);
      step(2);
      expect(field.offer(0)).toBeDefined();
    },
  ],
  'soul-lantern': [
    'lets out one bolt for each kill, at a warp',
    ({ spawn, kill, step }) => {
      const trio = [spawn(100, 0), spawn(150, 0), spawn(200, 0)];
      kill(600, 0);
      kill(600, 0);
      expect(areHurt(...trio)).toEqual([false, false, false]);
      step(1, WARP);
      expect(areHurt(...trio)).toEqual([true, true, false]);
    },
  ],
  'brass-catcher': [
    'returns a round for a close kill',
    ({ ship, kill }) => {
      ship.ammo = 3;
      kill(300, 0);
      kill(100, 0);
      expect(ship.ammo).toBe(4);
    },
  ],
  'midas-coil': [
    'leaves a gem for every fourth kill at full health',
    ({ ship, kill, run }) => {
      for (let kills = 0; kills < 8; kills++) kill(600, 0);
      ship.hp--;
      for (let kills = 0; kills < 8; kills++) kill(600, 0);
      expect(run.state(gems).count).toBe(2);
    },
  ],
  undertow: [
    'pulls a crowd to a far kill, and not to a near one',
    ({ spawn, kill }) => {
      const beside = spawn(220, 0);
      kill(120, 0);
      expect(beside.x).toBe(220);
      kill(320, 0);
      expect([beside.x, beside.lost]).toEqual([290, 0]);
    },
  ],
  'phoenix-feather': [
    'saves its pilot once',
    ({ ship, pilot, beHit, step }) => {
      ship.hp = 10;
      beHit();
      expect([pilot.down, ship.hp]).toEqual([false, 60]);
      step(90);
      ship.hp = 10;
      beHit();
      expect(pilot.down).toBe(true);
    },
  ],
  'soap-bubble': [
    'stops a hit, and another only after a long calm',
    ({ beHit, step }) => {
      const lost = [beHit(), beHit()];
      step(800);
      lost.push(beHit());
      step(900);
      expect([...lost, beHit()]).toEqual([0, 20, 20, 0]);
    },
  ],
  'thorn-crown': [
    'strikes back, and lets more through',
    ({ spawn, beHit }) => {
      const near = spawn(200, 0);
      expect([beHit(), near.lost]).toEqual([21, 24]);
    },
  ],
  'promissory-note': [
    'drains half of a hit later, less what kills write off',
    ({ ship, beHit, step, kill }) => {
      expect(beHit()).toBeCloseTo(10, 0);
      step(200);
      expect(ship.hp).toBeCloseTo(80);
      beHit();
      for (let kills = 0; kills < 8; kills++) kill(600, 0);
      step(200);
      expect(ship.hp).toBeCloseTo(62);
    },
  ],
  bodyguard: [
    'spends one drone on a hit, and no second at once',
    ({ beHit, step, run }) => {
      step(200);
      expect([beHit(), beHit(), run.state(droneBays)[0].out]).toEqual([0, 20, 1]);
    },
    { drones: 2 },
  ],
  ransom: [
    'pays for half a hit while there is XP to pay with',
    ({ ship, beHit, field }) => {
      ship.xp = field.readout(0).xpNeeded * 0.2;
      expect([beHit(), beHit()]).toEqual([10, 20]);
    },
  ],
  stopwatch: [
    'freezes the field for a hit below half health, and then waits',
    ({ spawn, ship, beHit, step }) => {
      const near = spawn(200, 0);
      beHit();
      expect(isFrozen(near)).toBe(false);
      ship.hp = 65;
      beHit();
      expect(isFrozen(near)).toBe(true);
      step(120);
      beHit();
      expect(isFrozen(near)).toBe(false);
    },
  ],
  'circuit-breaker': [
    'caps a hit, and empties the gun',
    ({ ship, beHit }) => {
      expect([beHit(), ship.ammo]).toEqual([12.5, 0]);
    },
  ],
  'lizard-tail': [
    'readies the warp after a hit',
    ({ ship, beHit, step }) => {
      step(1, WARP);
      step(20);
      expect(ship.warpWait).toBeGreaterThan(100);
      beHit();
      expect(ship.warpWait).toBe(0);
    },
  ],
  'cold-start': [
    'freezes where a warp began, and not where it ends',
    ({ spawn, step }) => {
      const pair = [spawn(0, 100), spawn(0, -260)];
      step(15, WARP);
      expect(pair.map(isFrozen)).toEqual([true, false]);
    },
  ],
  'red-line': [
    'sells an early warp for a new press, and not for a held one',
    ({ ship, pilot, step }) => {
      step(30, WARP);
      expect([Math.round(pilot.y), ship.hp]).toEqual([-180, 100]);
      step();
      step(30, WARP);
      expect([Math.round(pilot.y), ship.hp]).toEqual([-360, 96]);
    },
  ],
  'looking-glass': [
    'throws back a shot that a warp passes',
    ({ spawn, step, hangShot }) => {
      const [target, hostile] = [spawn(300, 0), hangShot(60, -60)];
      step(5);
      expect(hostile.count).toBe(1);
      step(12, WARP);
      expect([hostile.count, target.lost]).toEqual([0, 30]);
    },
  ],
  tripwire: [
    'cuts between the pilot and their decoy',
    ({ spawn, step, pilot }) => {
      const pair = [spawn(200, 0), spawn(200, 80)];
      step(1, DECOY);
      pilot.x = 400;
      step(20);
      expect(areHurt(...pair)).toEqual([true, false]);
    },
  ],
  'pied-piper': [
    'sends the decoy the way that was aimed as it dropped',
    ({ step, run }) => {
      step(1, { ...AIM, ...DECOY });
      step(59, { aimY: 127 });
      expect([run.state(decoys).x[0], run.state(decoys).y[0]].map((at) => Math.abs(Math.round(at)))).toEqual([95, 0]);
    },
  ],
  dynamo: [
    'discharges after an unbroken flight, and a stop loses the charge',
    ({ spawn, step }) => {
      const [passed, reached] = [spawn(900, 60), spawn(100, 60)];
      step(200, { moveX: 127 });
      step();
      step(60, { moveX: 127 });
      step();
      step(240, { moveX: -127 });
      expect([passed.lost, reached.lost]).toEqual([0, 16]);
    },
  ],
  'dry-dock': [
    'repairs a still ship with no enemy close',
    ({ ship, spawn, step }) => {
      ship.hp = 50;
      step(60, { moveX: 10 });
      expect(ship.hp).toBe(50);
      step(89);
      expect(ship.hp).toBeCloseTo(54);
      spawn(100, 0);
      step(60);
      expect(ship.hp).toBeCloseTo(54);
    },
  ],
  'jump-leads': [
    'revives a teammate in passing, for health',
    ({ run, field, ship, step }) => {
      const mate = run.pilots.slots[1];
      [mate.x, mate.y, field.ships[1].immuneLeft] = [0, -80, 0];
      field.harm(mate, 1000);
      step(5);
      expect(mate.down).toBe(true);
      step(12, WARP);
      expect([mate.down, ship.hp]).toEqual([false, 67]);
    },
    { crew: [{}, {}] },
  ],
  dragnet: [
    'hauls in at a reload a gem that its pull misses',
    (flight) => {
      flight.field.dropGem(-100, 0, 1);
      flight.step(30);
      expect(flight.ship.xp).toBe(0);
      emptyGun(flight);
      flight.step(60);
      expect(flight.ship.xp).toBeGreaterThan(0);
    },
  ],
  'spark-gap': [
    'throws lightning as a gem is taken',
    ({ spawn, step, field }) => {
      const near = spawn(200, 0);
      field.dropGem(0, 0, 1);
      step(2);
      expect(near.lost).toBe(10);
    },
  ],
  fanfare: [
    'clears the air at a new level',
    ({ spawn, step, field, hangShot }) => {
      const [near, hostile] = [spawn(200, 0), hangShot(-100, 0)];
      field.dropGem(0, 0, Math.ceil(field.readout(0).xpNeeded));
      step();
      expect([near.lost > 0, hostile.count]).toEqual([true, 0]);
    },
  ],
  'devils-bargain': [
    'gives three cards, for health',
    ({ run, field, step }) => {
      expect(field.readout(0).maxHp).toBe(75);
      let cards = 0;
      for (step(2); field.offer(0); step(2)) {
        cards += field.offer(0).ranks;
        run.step({ inputs: [], commands: [pickCommand.create({ card: 0 }, 0)] });
      }
      expect(cards).toBe(3);
    },
  ],
  vow: [
    'gives a card after a whole minute with no hit',
    ({ field, step, beHit }) => {
      step(600);
      beHit();
      step(3500);
      expect(field.offer(0)).toBeUndefined();
      step(75);
      expect(field.offer(0)).toBeDefined();
    },
  ],
  'lucky-dip': [
    'repairs and readies the decoy at a magnet',
    ({ run, ship, step }) => {
      step(1, DECOY);
      ship.hp = 50;
      const lying = run.state(drops);
      lying.kind[lying.add()] = Drop.magnet;
      step();
      expect([ship.hp, ship.decoyWait]).toEqual([60, 0]);
    },
  ],
};

test('every relic has a scene here', () => {
  const ids = tablesOf([survival, relics])
    .get('relics.relics')
    .map(({ id }) => id);
  expect(ids.length).toBeGreaterThanOrEqual(40);
  expect(Object.keys(SCENES).sort()).toEqual(ids.sort());
});

for (const [id, [does, scene, options]] of Object.entries(SCENES)) {
  test(`${id} ${does}, and is shown at work`, () => {
    const flight = holding(id, options);
    scene(flight);
    expect(flight.shown()).toBeGreaterThan(0);
  });
}
