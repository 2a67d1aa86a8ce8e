import { FROZEN_ABOVE } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { AIM_RIGHT, armedWith, range } from '../range.fixture.ts';

/** What one scene gives with a weapon, and then with its evolution. */
const both = (weapon, evolution, scene) => [weapon, evolution].map((id) => scene(range(armedWith(id))));

test('a pilot starts with the gun that their loadout names, and only with a gun', () => {
  expect(range({}).field.readout(0).weapons[0].row.id).toBe('scattergun');
  const { weapons, ammo } = range({ gun: 'longbow', firstWeapon: 'flail' }).field.readout(0);
  expect([weapons.map(({ row }) => row.id), ammo]).toEqual([['longbow', 'flail'], 5]);
  expect(() => range({ gun: 'flail' })).toThrow('"flail" is not a gun to start with');
  expect(() => range({ gun: 'ballista' })).toThrow('"ballista" is not a gun to start with');
  expect(() => range({ gun: 'sabre', ...armedWith() })).toThrow('both a build and a gun');
});

test('the repeater fires one stream from a full magazine, and three from the last of it', () => {
  const volley = (ammo) => {
    const { ship, step, field } = range(armedWith('repeater'));
    ship.ammo = ammo;
    step(1, AIM_RIGHT);
    return field.shots.count;
  };
  expect([volley(30), volley(15), volley(2)]).toEqual([1, 2, 3]);
});

test('kills feed the last of a hailstorm’s magazine', () => {
  const left = both('repeater', 'hailstorm', ({ ship, step, spawn }) => {
    spawn(100, 0, 'glass');
    ship.ammo = 3;
    step(1, AIM_RIGHT);
    step(20);
    return ship.ammo;
  });
  expect(left).toEqual([2, 3]);
});

test('an arrow goes through a file, and hits the far end over twice as hard', () => {
  const { step, spawn } = range(armedWith('longbow'));
  const [near, far] = [spawn(40, 0), spawn(580, 0)];
  step(1, AIM_RIGHT);
  step(45);
  expect(near.lost).toBeGreaterThan(0);
  expect(far.lost).toBeGreaterThan(near.lost * 2);
});

test('what a ballista kills bursts', () => {
  const hurt = both('longbow', 'ballista', ({ step, spawn }) => {
    spawn(200, 0, 'glass');
    const beside = spawn(200, 50);
    step(1, AIM_RIGHT);
    step(30);
    return beside.lost > 0;
  });
  expect(hurt).toEqual([false, true]);
});

test('a sabre cuts enemies and hostile shots in its arc, and nothing behind', () => {
  const { step, spawn, hangShot } = range(armedWith('sabre'));
  const [ahead, aside, behind] = [spawn(120, 0), spawn(90, 90), spawn(-100, 0)];
  hangShot(100, -40);
  const hostile = hangShot(-100, 40);
  step(1, AIM_RIGHT);
  expect([ahead, aside, behind].map(({ lost }) => lost > 0)).toEqual([true, true, false]);
  expect([hostile.count, hostile.x[0]]).toEqual([1, -100]);
});

test('a sunderer’s slash flies on', () => {
  const hurt = both('sabre', 'sunderer', ({ step, spawn }) => {
    const far = spawn(380, 0);
    step(1, AIM_RIGHT);
    step(45);
    return far.lost > 0;
  });
  expect(hurt).toEqual([false, true]);
});

test('a turret goes on firing where it stands, after its pilot has left', () => {
  const { step, spawn, pilot } = range(armedWith('gun-turret'));
  const target = spawn(200, 0);
  step();
  pilot.x = -1200;
  const before = target.lost;
  step(120);
  expect(target.lost - before).toBe(4 * range(armedWith('gun-turret')).field.readout(0).weapons[1].damage);
});

test('redoubts repair a pilot beside them, and three no faster than one', () => {
  const gained = both('gun-turret', 'redoubt', ({ step, spawn, ship }) => {
    spawn(200, 0);
    step();
    ship.hp = 50;
    step(120);
    return Math.round(ship.hp - 50);
  });
  expect(gained).toEqual([0, 2]);
});

test('a fence shocks and repels what is on its line, and spares what is inside', () => {
  const { step, spawn } = range(armedWith('corral'));
  const [onLine, inside] = [spawn(75, 75), spawn(30, 0)];
  step(20);
  expect([onLine.lost > 0, inside.lost]).toEqual([true, 0]);
  expect(onLine.x).toBeGreaterThan(80);
});

test('a Faraday cage ends the hostile shots inside it', () => {
  const left = both('corral', 'faraday-cage', ({ step, spawn, hangShot }) => {
    spawn(200, 0);
    hangShot(400, 0);
    const hostile = hangShot(-90, 0);
    step(3);
    return hostile.count;
  });
  expect(left).toEqual([2, 1]);
});

test('a pinball rebounds off an enemy and off the edge of its range, to hit again', () => {
  const { step, spawn, field } = range(armedWith('pinball'));
  const { damage, range: reach } = field.readout(0).weapons[1];
  const [front, sheltered] = [spawn(100, 0), spawn(200, 0)];
  for (let tick = 0; tick < 100; tick++) {
    step();
    expect(Math.abs(field.shots.x[0])).toBeLessThan(reach + 20);
  }
  expect([front.lost, sheltered.lost]).toEqual([damage * 2, 0]);
});

test('a multiball’s kill knocks another loose', () => {
  const gained = both('pinball', 'multiball', ({ step, spawn, field }) => {
    spawn(150, 0, 'glass');
    step();
    const before = field.shots.count;
    step(30);
    return field.shots.count - before;
  });
  expect(gained).toEqual([0, 1]);
});

test('an auger passes a weak enemy for the toughest, follows it, and bursts', () => {
  const { step, spawn, field } = range(armedWith('auger'));
  const [weak, tough] = [spawn(100, 0, 'glass'), spawn(300, 0)];
  step(20);
  field.enemies.y[tough.row] = 200;
  step(90);
  expect([weak.alive, tough.lost > 0]).toEqual([true, true]);
  const beside = spawn(340, 200, 'glass');
  step(45);
  expect(beside.alive).toBe(false);
});

test('a deep borer moves on when its host dies', () => {
  const hurt = both('auger', 'deep-borer', ({ step, spawn, field }) => {
    const host = spawn(200, 0);
    step(30);
    const next = spawn(200, 150);
    field.dismiss(host.row);
    step(45);
    return next.lost > 0;
  });
  expect(hurt).toEqual([false, true]);
});

test('a flail lags behind a ship that sets off, and hits harder the faster it goes', () => {
  const { step, field, pilot } = range(armedWith('flail'));
  const seen = [];
  step();
  for (let tick = 0; tick < 240; tick++) {
    step(1, { moveX: tick % 140 < 70 ? -127 : 127 });
    seen.push({
      speed: Math.hypot(field.shots.vx[0], field.shots.vy[0]),
      damage: field.shots.damage[0],
      lag: Math.abs(field.shots.x[0] - pilot.x),
    });
  }
  seen.sort((a, b) => a.speed - b.speed);
  expect(field.shots.count).toBe(1);
  expect(seen.at(-1).damage).toBeGreaterThan(seen[0].damage * 4);
  expect(Math.max(...seen.map(({ lag }) => lag))).toBeGreaterThan(200);
});

test('a morning star at full swing lands with a blast', () => {
  const hurt = both('flail', 'morning-star', ({ step, spawn }) => {
    step(25, { moveX: -127 });
    step(30, { moveX: -127 });
    const aside = [];
    for (let x = -700; x < 0; x += 50) {
      spawn(x, 0);
      aside.push(spawn(x, 85));
    }
    step(60, { moveX: -127 });
    return aside.some(({ lost }) => lost > 0);
  });
  expect(hurt).toEqual([false, true]);
});

test('a broadside hits both flanks, and nothing ahead', () => {
  const { step, spawn } = range(armedWith('broadside'));
  const around = [spawn(150, 0), spawn(-150, 0), spawn(0, -150)];
  step(40);
  expect(around.map(({ lost }) => lost > 0)).toEqual([true, true, false]);
});

test('a man-of-war’s cannonballs explode where they stop', () => {
  const hurt = both('broadside', 'man-of-war', ({ step, spawn }) => {
    spawn(0, -150);
    const beyond = spawn(-362, 0);
    step(45);
    return beyond.lost > 0;
  });
  expect(hurt).toEqual([false, true]);
});

test('a floe carries an enemy away, and an avalanche leaves it frozen', () => {
  const ends = both('floe', 'avalanche', ({ step, spawn }) => {
    const caught = spawn(80, 0);
    step(110);
    return [caught.x > 250, caught.lost > 0, caught.chill > FROZEN_ABOVE];
  });
  expect(ends).toEqual([
    [true, true, false],
    [true, true, true],
  ]);
});

test('a resonator hurts only those by a gem, and a constellation those on the way there too', () => {
  const hurt = both('resonator', 'constellation', ({ step, spawn, field }) => {
    const placed = [spawn(330, 0), spawn(150, 0), spawn(-150, 0)];
    field.dropGem(300, 0, 1);
    step(10);
    return placed.map(({ lost }) => lost > 0);
  });
  expect(hurt).toEqual([
    [true, false, false],
    [true, true, false],
  ]);
});

test('a grapple hurls the nearest enemy through the one behind, and a trebuchet’s lands in a blast', () => {
  const ends = both('grapple', 'trebuchet', ({ step, spawn }) => {
    const thrown = spawn(100, 0);
    step();
    const [behind, aside] = [spawn(250, 0), spawn(370, 75)];
    step(40);
    return [thrown.x > 330, thrown.lost > 0, behind.lost > 0, aside.lost > 0];
  });
  expect(ends).toEqual([
    [true, true, true, false],
    [true, true, true, true],
  ]);
});
