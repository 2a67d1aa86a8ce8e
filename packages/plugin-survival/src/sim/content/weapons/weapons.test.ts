import { describe, expect, test } from 'vitest';
import { blasted, FROZEN_ABOVE, hit, hostileShots, shots, traced, weapons } from '../../../contract/index.ts';
import { armed, distance, fly, RIGHT } from '../../flight.fixture.ts';

const flyWith = (weapon) =>
  fly({ crew: [armed([weapon])], tunables: { 'Pilot.DAMAGE_TAKEN': 0, 'Weapon.KNOCKBACK': 0 } });
const areHurt = (...enemies) => enemies.map(({ lost }) => lost > 0);
const ring = (spawn, kind, count, radius, x = 0) =>
  Array.from({ length: count }, (_, at) =>
    spawn(kind, x + radius * Math.cos((at * 2 * Math.PI) / count), radius * Math.sin((at * 2 * Math.PI) / count)),
  );

const cases = {
  scattergun: [
    'hits a fan ahead and stops at the first enemy',
    ({ spawn, step }) => {
      const enemies = [
        spawn('dummy', 300, 0),
        spawn('dummy', 300, 26),
        spawn('dummy', 300, -26),
        spawn('dummy', 380, 0),
        spawn('dummy', -100, 0),
      ];
      step(100, { aimX: 127 });
      expect(areHurt(...enemies)).toEqual([true, true, true, false, false]);
    },
  ],
  'flak-cannon': [
    'explodes on what it hits',
    ({ spawn, step }) => {
      const [, aside] = [spawn('dummy', 50, 0), spawn('dummy', 50, 40)];
      step(6, { aimX: 127 });
      expect(aside.lost).toBeGreaterThan(0);
    },
  ],
  blades: [
    'cut and chill all round their orbit, and nothing within or beyond it',
    ({ spawn, step, field, rows }) => {
      const { area, count } = field.readout(0).weapons[1];
      const onOrbit = ring(spawn, 'dummy', 4, area);
      const [inside, outside] = [spawn('dummy', area / 3, 0), spawn('dummy', area * 2, 0)];
      step(300);
      expect(areHurt(...onOrbit, inside, outside)).toEqual([true, true, true, true, false, false]);
      expect(onOrbit.some(({ chill }) => chill > 0)).toBe(true);
      expect(rows(shots)).toHaveLength(count);
    },
  ],
  'glacier-halo': [
    'turns two rings against each other, and cuts down hostile shots',
    ({ spawn, step, rows, run }) => {
      step(2);
      const spins = rows(shots).map(({ x, y, prevX, prevY }) => Math.sign(prevX * y - prevY * x));
      expect(new Set(spins)).toEqual(new Set([1, -1]));
      ring(spawn, 'spitter', 16, 290);
      let cut = 0;
      for (let tick = 0; tick < 400; tick++) {
        const before = rows(hostileShots).filter((shot) => distance(shot) > 60 && distance(shot) < 180);
        step(1);
        cut += before.filter(({ id }) => !rows(hostileShots).some((shot) => shot.id === id)).length;
      }
      expect([cut > 3, run.outcome]).toEqual([true, 'running']);
    },
  ],
  arc: [
    'jumps along a line of enemies, once each, out past its own range',
    ({ spawn, step, field }) => {
      const { count, range, damage } = field.readout(0).weapons[1];
      const line = Array.from({ length: count + 1 }, (_, at) => spawn('dummy', range - 20 + at * 100, 0));
      step(2);
      expect(line.map(({ lost }) => lost)).toEqual([...new Array(count).fill(damage), 0]);
    },
  ],
  tempest: [
    'forks at every jump',
    ({ spawn, step, watch }) => {
      const arcs = watch(traced);
      ring(spawn, 'dummy', 8, 70, 200);
      step(1);
      const leaving = ({ x, y }) => arcs.filter((other) => other.x === x && other.y === y).length;
      expect(arcs).toHaveLength(8);
      expect(arcs.map(leaving)).toEqual(new Array(8).fill(2));
    },
  ],
  beam: [
    'stays on the nearest enemy and burns all behind it',
    ({ spawn, step, watch }) => {
      const beams = watch(traced);
      const enemies = [spawn('dummy', 0, 80), spawn('dummy', 0, 200), spawn('dummy', 120, 0)];
      step(60);
      expect(areHurt(...enemies)).toEqual([true, true, false]);
      expect(beams).toHaveLength(60);
    },
  ],
  sunspear: [
    'sweeps the whole circle',
    ({ spawn, step }) => {
      const around = ring(spawn, 'dummy', 7, 100);
      step(360);
      expect(areHurt(...around)).not.toContain(false);
    },
  ],
  mines: [
    'lie behind the ship until something touches them',
    ({ spawn, step, rows }) => {
      step(80, RIGHT);
      const [mine] = rows(shots);
      expect(mine.x).toBeLessThan(0);
      const near = spawn('dummy', mine.x, 50);
      step(5);
      expect(near.lost).toBe(0);
      spawn('dummy', mine.x, 20);
      step(5);
      expect(near.lost).toBeGreaterThan(0);
    },
  ],
  'cluster-mines': [
    'throw out bomblets that go off elsewhere',
    ({ spawn, step, rows, watch }) => {
      const blasts = watch(blasted);
      step(40, RIGHT);
      const [mine] = rows(shots);
      spawn('glass', mine.x, mine.y + Math.sign(mine.y) * 20);
      step(35, RIGHT);
      expect(blasts).toHaveLength(5);
      for (const bomblet of blasts.slice(1)) expect(distance(bomblet, mine)).toBeGreaterThan(50);
    },
  ],
  swarm: [
    'waits for a target, then every missile finds it',
    ({ spawn, step, rows, field }) => {
      const { count, damage } = field.readout(0).weapons[1];
      step(30);
      expect(rows(shots)).toEqual([]);
      const dummy = spawn('dummy', -200, 150);
      step(85);
      expect(dummy.lost).toBe(count * damage);
    },
  ],
  hive: [
    'hatches a missile from each kill',
    ({ spawn, step, rows, field, until }) => {
      const glass = spawn('glass', 250, 0);
      step(1);
      const first = Math.max(...rows(shots).map(({ id }) => id));
      until(() => !glass.alive);
      expect(rows(shots).filter(({ id }) => id > first)).toHaveLength(1);
      expect(rows(shots)).toHaveLength(field.readout(0).weapons[1].count);
    },
  ],
  nova: [
    'shoves back and slows what comes close',
    ({ spawn, step }) => {
      const [near, far] = [spawn('dummy', 100, 0), spawn('dummy', -300, 0)];
      step(1);
      expect(areHurt(near, far)).toEqual([true, false]);
      expect(near.x).toBeGreaterThan(120);
      expect([near.chill > 0, near.chill > FROZEN_ABOVE]).toEqual([true, false]);
    },
  ],
  'absolute-zero': [
    'freezes enemies where they are',
    ({ spawn, step }) => {
      const mote = spawn('mote', 100, 0, true);
      step(1);
      const { x } = mote;
      step(30);
      expect(mote.x).toBe(x);
      step(40);
      expect(mote.x).toBeLessThan(x);
    },
  ],
  glaive: [
    'cuts on the way out and on the way back, and is caught',
    ({ spawn, step, rows, field }) => {
      const line = [spawn('dummy', 100, 0), spawn('dummy', 200, 0)];
      step(92);
      expect(line.map(({ lost }) => lost / field.readout(0).weapons[1].damage)).toEqual([2, 2]);
      expect(rows(shots)).toEqual([]);
    },
  ],
  reaper: [
    'grows with each cut',
    ({ spawn, step, rows, field }) => {
      const { area, damage } = field.readout(0).weapons[1];
      for (let x = 50; x < 150; x += 24) spawn('dummy', x, 0);
      step(20);
      for (const disc of rows(shots)) expect([disc.radius > area, disc.damage > damage]).toEqual([true, true]);
      expect(rows(shots).length).toBeGreaterThan(0);
    },
  ],
  wake: [
    'burns the path that the ship has flown, and only when it flies',
    ({ spawn, step, rows }) => {
      step(30);
      expect(rows(shots)).toEqual([]);
      step(60, RIGHT);
      const enemies = [spawn('dummy', 60, 0), spawn('dummy', 60, 120)];
      step(30);
      expect(areHurt(...enemies)).toEqual([true, false]);
    },
  ],
  'comet-tail': [
    'explodes as it dies, wider than it burns',
    ({ spawn, step, until, rows, field }) => {
      step(1, RIGHT);
      const dummy = spawn('dummy', 0, field.readout(0).weapons[1].area * 1.7);
      step(60);
      expect(dummy.lost).toBe(0);
      until(() => rows(shots).length === 0);
      expect(dummy.lost).toBeGreaterThan(0);
    },
  ],
  well: [
    'drags a crowd into a knot',
    ({ spawn, step }) => {
      const pair = [spawn('dummy', 250, 40), spawn('dummy', 250, -40)];
      step(90);
      expect(distance(...pair)).toBeLessThan(25);
      expect(areHurt(...pair)).toEqual([true, true]);
    },
  ],
  singularity: [
    'ends in a blast far harder than its crushing',
    ({ spawn, until, watch }) => {
      const [blasts, hits] = [watch(blasted), watch(hit)];
      spawn('dummy', 250, 0);
      until(() => blasts.length > 0);
      expect(hits.at(-1).damage).toBeGreaterThan(hits[0].damage * 3);
    },
  ],
  rail: [
    'hits everything along the heading at once, wherever the gun points',
    ({ spawn, step }) => {
      const enemies = [spawn('dummy', 200, 0), spawn('dummy', 550, 0), spawn('dummy', -60, 0), spawn('dummy', 0, 60)];
      step(1, RIGHT);
      expect(areHurt(...enemies)).toEqual([true, true, false, false]);
    },
  ],
  crossfire: [
    'fires four ways',
    ({ spawn, step }) => {
      const around = ring(spawn, 'dummy', 8, 300);
      step(1);
      expect(areHurt(...around)).toEqual([true, false, true, false, true, false, true, false]);
    },
  ],
  mortar: [
    'flies over a lone enemy to land on a crowd',
    ({ spawn, step, until, watch }) => {
      const blasts = watch(blasted);
      const lone = spawn('dummy', 30, 0);
      const crowd = [-150, 150].flatMap((x) => ring(spawn, 'dummy', 6, 26, x));
      step(20);
      expect(areHurt(lone, ...crowd)).not.toContain(true);
      until(() => blasts.length > 0);
      expect([lone.lost, crowd.filter(({ lost }) => lost > 0).length]).toEqual([0, 6]);
    },
  ],
  starfall: [
    'lands three times, each farther on',
    ({ spawn, step, watch }) => {
      const blasts = watch(blasted);
      spawn('dummy', 200, 0);
      step(100);
      const places = [...new Set(blasts.map(({ x }) => x))];
      expect(places).toHaveLength(3);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    },
  ],
};

describe.each(Object.entries(cases))('%s', (id, [sentence, check]) => {
  test(sentence, () => check(flyWith(id)));
});

test('there are twelve weapons, each with an evolution from a passive of its own, and each has a test above', () => {
  const rows = fly().run.content(weapons);
  const recipes = rows.flatMap(({ evolves }) => evolves ?? []);
  expect(rows.map(({ id }) => id).sort()).toEqual(Object.keys(cases).sort());
  expect([
    rows.length,
    new Set(recipes.map(({ weapon }) => weapon)).size,
    new Set(recipes.map(({ passive }) => passive)).size,
  ]).toEqual([24, 12, 12]);
});
