import { Button, banishCommand, field, rerollCommand } from '@fourship/plugin-survival/contract';

// How to reach each measure, in a real run. A script may start the clock late, hand out a build or XP, and weaken the
// enemy, so that a goal which takes a quarter of an hour can be flown in a second.

const carrying = (...ids: string[]) => ({
  build: { level: 1, weapons: ids.map((id) => ({ id, level: 5 })), passives: [] },
});
const EVERY_ELEMENT = carrying('beam', 'nova', 'swarm', 'mortar', 'rail');
const STILL = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: Button.autoAim };
const OUTGUNNED = { 'Enemy.BOSS_HEALTH': 0.05, 'Weapon.DAMAGE': 20, 'Waves.CROWD': 0.1 };

const calm = (more = {}) => ({ rules: { schedule: 'none' }, input: () => STILL, ...more });
const melee = (more = {}) => ({ rules: { startSecond: 480 }, loadouts: [EVERY_ELEMENT], ...more });
const duel = (startSecond: number, more = {}) => ({ rules: { startSecond }, tunables: OUTGUNNED, ...more });
const duets = () =>
  melee({ loadouts: [carrying('beam', 'nova', 'mortar', 'arc'), carrying('mines', 'blades', 'swarm', 'well')] });

/** Every pilot levels up quickly, and takes the cards that `wants` likes from the offers that the game deals. */
const drafting = (wants?) =>
  calm({
    wants,
    seeds: 24,
    seconds: 30,
    act(run) {
      const { grantXp, readout } = run.get(field);
      if (run.time % 20 === 0) for (const pilot of run.pilots.live()) grantXp(pilot, readout(pilot.slot).xpNeeded);
    },
  });

const isNewWeapon = (element?: string) => (card) =>
  card.kind === 'weapon' && card.fromLevel === 0 && (element ?? card.row.element) === card.row.element;

/** Takes as much as it can of one kind of card, and no other weapon. */
const collecting = (likes) => drafting((card, slot) => (likes(card, slot) ? 1 : isNewWeapon()(card) ? -1 : 0));

const spending = (command) => ({
  ...drafting(),
  answer: (offer) => (offer.rerolls > 0 && offer.banishes > 0 ? command.create({ card: 0 }, offer.slot) : undefined),
});

function wound(run, slot: number, share: number) {
  const { harm, readout } = run.get(field);
  const { hp, maxHp } = readout(slot);
  if (hp > maxHp * share) harm(run.pilots.slots[slot], hp - maxHp * share, true);
}

const rescuing = () =>
  calm({
    input: undefined,
    act(run) {
      if (run.time % 600 === 240) for (const { slot } of run.pilots.present.slice(1)) wound(run, slot, 0);
    },
  });

/** Heads for the nearest solid that lies on a straight line from the ship, and shoots at it. */
function quarry(run) {
  const [{ x, y }, { arena }] = [run.pilots.slots[0], run.get(field)];
  const ways = Array.from({ length: 24 }, (_, at) => [Math.cos((at * Math.PI) / 12), Math.sin((at * Math.PI) / 12)]);
  const gaps = ways.map(([wayX, wayY]) => 900 * arena.reach(x, y, x + wayX * 900, y + wayY * 900));
  const gap = Math.min(...gaps);
  const [aimX, aimY] = ways[gaps.indexOf(gap)].map((part) => Math.round(part * 127));
  return { aimX, aimY, moveX: gap > 100 ? aimX : 0, moveY: gap > 100 ? aimY : 0, buttons: 0 };
}

/** By the measure, or by what comes before its colon. */
export const SCRIPTS = {
  victory: (goal) =>
    duel(goal.when.includes('mode:swarm') ? 198 : 898, {
      act: (run) => goal.when.includes('on-the-brink') && wound(run, 0, 0.2),
    }),
  boss: (goal) => duel(goal.measure === 'boss:widow' ? 598 : 298),
  bosses: () => duel(298, { tunables: { ...OUTGUNNED, 'survival.waves.widow.from': 320 } }),
  'clean-bosses': () => duel(298),
  'quick-bosses': () => SCRIPTS.bosses(),
  seconds: calm,
  crewed: calm,
  online: calm,
  unhurt: calm,
  close: calm,
  motley: () => calm({ loadouts: ['kestrel', 'bastion', 'wisp', 'mirage'].map((hull) => ({ hull })) }),
  apart: () => calm({ input: (_run, slot) => ({ ...STILL, moveX: slot === 0 ? -127 : 127 }) }),
  aiming: () => calm({ input: () => ({ ...STILL, aimX: 127, buttons: 0 }) }),
  moving: () => calm({ input: (run) => ({ ...STILL, moveX: run.time % 120 < 60 ? 127 : -127 }) }),
  kilometres: () => SCRIPTS.moving(),
  warps: () => calm({ input: () => ({ ...STILL, moveX: 127, buttons: Button.warp }) }),
  decoys: () => calm({ input: () => ({ ...STILL, buttons: Button.decoy }) }),
  kills: melee,
  elites: melee,
  gems: melee,
  drops: melee,
  rocks: () => calm({ input: quarry, seconds: 600 }),
  reactions: melee,
  'reaction-kinds': melee,
  'far-kills': () => melee({ tunables: { 'Weapon.DAMAGE': 3 } }),
  'close-kills': () => melee({ loadouts: [carrying('blades', 'nova', 'wake')], input: () => STILL }),
  escapes: () =>
    melee({ loadouts: [{}], input: (run) => ({ ...STILL, buttons: run.time % 240 === 0 ? Button.warp : 0 }) }),
  lured: () => ({ mode: 'swarm', rules: { startSecond: 100 } }),
  burst: () => ({
    mode: 'swarm',
    rules: { startSecond: 100 },
    loadouts: [EVERY_ELEMENT],
    tunables: { 'Weapon.DAMAGE': 3 },
  }),
  duets,
  'duet-kinds': duets,
  'figure:peakEnemies': () => ({ mode: 'swarm', rules: { startSecond: 130 } }),
  'figure:objectives': () => calm({ mode: 'endless', input: undefined, loadouts: [EVERY_ELEMENT], seconds: 1500 }),
  level: () => drafting(),
  cards: () => drafting(),
  evolutions: () => drafting(),
  'crew-level': () => drafting(),
  'crew-evolutions': () => drafting(),
  weapons: () => collecting(isNewWeapon()),
  element: (goal) => collecting(isNewWeapon(goal.measure.split(':')[1])),
  'crew-elements': () => collecting((card, slot) => isNewWeapon(['fire', 'frost', 'shock', 'void'][slot])(card)),
  perks: (goal) => collecting((card) => card.family?.toLowerCase() === goal.measure.split(':')[1]),
  'crew-linked': () => collecting((card) => card.family === 'Link'),
  rerolls: () => spending(rerollCommand),
  banishes: () => spending(banishCommand),
  brink: () => calm({ act: (run) => wound(run, 0, 0.2) }),
  comebacks: () =>
    calm({ loadouts: [{ hull: 'halcyon' }], seconds: 900, act: (run) => run.time === 240 && wound(run, 0, 0.2) }),
  revives: rescuing,
  'last-stands': rescuing,
  runs: calm,
  met: () => duel(0),
  goals: calm,
};
