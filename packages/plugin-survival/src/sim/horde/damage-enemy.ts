import { MAX_PILOTS, ticksIn } from '@fourship/core/sim';
import { blasted, FLASH_TICKS, hit, NO_WEAPON, reacted, type Source } from '../../contract/index.ts';
import { damageDealt } from '../perks/use-perks.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { WeaponTuning } from '../shooting/tuning.ts';
import { Tally } from '../state.ts';
import type { World } from '../world.ts';
import { chill, push } from './handle-enemy.ts';
import { createFound, within } from './queries.ts';

const MOST_HITS_LOGGED = 48;

/** Past this, marks wait for a later tick: it bounds both the cost of a tick and the flashing on screen. */
const MOST_REACTIONS = 4;

/** Scratch. Each has its own, because a blast sets off reactions while it is going through its list. */
const inBlast = createFound();
const inReaction = createFound();

/** Each pilot's credit for one line of the tally that no weapon owns. */
export function sourcesFor(tally: number): readonly Source[] {
  return Array.from({ length: MAX_PILOTS }, (_, owner) => ({ owner, tally, weapon: NO_WEAPON }));
}

const REACTION_SOURCES = sourcesFor(Tally.reactions);

export function damageEnemy(world: World, enemy: number, amount: number, source: Source): void {
  const { enemies, catalogue, context } = world;
  const { hp } = enemies;
  if (hp[enemy] <= 0 || amount <= 0) return;
  const { owner, weapon } = source;
  const blocked = catalogue.enemyBehaviours[enemies.kind[enemy]].blocks?.(
    world.field,
    enemy,
    context.pilots.slots[owner],
  );
  const whole = damageDealt(world, enemy, amount, source);
  if (whole <= 0) return;
  const dealt = blocked ? Math.ceil(whole * world.mechanics.horde.blockedShare) | 0 : whole;
  world.builds[owner].damage[source.tally] += Math.min(hp[enemy], dealt);
  hp[enemy] -= dealt;
  enemies.flash[enemy] = FLASH_TICKS;
  const log = context.events(hit);
  if (log.count < MOST_HITS_LOGGED) {
    const event = log.add();
    event.x = enemies.x[enemy] | 0;
    event.y = enemies.y[enemy] | 0;
    event.pilot = owner;
    event.weapon = weapon;
    event.damage = dealt;
    event.blocked = blocked ? 1 : 0;
  }
  const element = catalogue.elementOf[weapon];
  if (element !== 0) applyElement(world, enemy, element, owner);
  if (hp[enemy] <= 0) enemies.mark[enemy] = owner;
}

function applyElement(world: World, enemy: number, element: number, owner: number): void {
  const { mark, markLeft } = world.enemies;
  const earlier = markLeft[enemy] > 0 ? mark[enemy] & 7 : element;
  if (earlier === 0) return;
  const reaction = earlier === element ? -1 : world.catalogue.reactionOf[earlier * 8 + element];
  if (reaction < 0) {
    mark[enemy] = element | (owner << 3);
    markLeft[enemy] = world.mechanics.horde.markTicks;
  } else if (world.context.events(reacted).count < MOST_REACTIONS) {
    const partner = mark[enemy] >> 3;
    mark[enemy] = 0;
    markLeft[enemy] = world.catalogue.reactions[reaction].spentTicks;
    react(world, enemy, reaction, owner, partner);
  }
}

function react(world: World, enemy: number, reaction: number, owner: number, partner: number): void {
  const { enemies, tuned } = world;
  const row = world.catalogue.reactions[reaction];
  const duet = partner !== owner;
  const growth = 1 + row.growth * (world.ships[owner].level - 1);
  const power = tuned(WeaponTuning.reactionDamage) * (duet ? tuned(WeaponTuning.duetBonus) : 1);
  const amount = Math.round(row.damage * growth * power * (1 + outfitOf(world, owner).stats.reaction)) | 0;
  const radius = (row.radius * (duet ? row.duetReach : 1)) | 0;
  const x = enemies.x[enemy] | 0;
  const y = enemies.y[enemy] | 0;
  const event = world.context.events(reacted).add();
  event.x = x;
  event.y = y;
  event.pilot = owner;
  event.partner = partner;
  event.reaction = reaction;
  event.radius = radius;

  inReaction.count = 1;
  inReaction.rows[0] = enemy;
  if (radius > 0) within(world, inReaction, x, y, radius);
  for (let at = 0; at < inReaction.count; at++) {
    const caught = inReaction.rows[at];
    damageEnemy(world, caught, amount, REACTION_SOURCES[owner]);
    if (row.freeze) chill(world, caught, ticksIn(row.freeze), true);
    if (row.push) push(world, caught, x, y, row.push | 0);
  }
}

export function logBlast(world: World, x: number, y: number, radius: number, source: Source): void {
  const event = world.context.events(blasted).add();
  event.x = x;
  event.y = y;
  event.pilot = source.owner;
  event.weapon = source.weapon;
  event.radius = radius;
}

export function blast(
  world: World,
  x: number,
  y: number,
  radius: number,
  amount: number,
  source: Source,
  distance: number,
): void {
  logBlast(world, x, y, radius, source);
  const { rows, count } = within(world, inBlast, x, y, radius);
  for (let at = 0; at < count; at++) {
    damageEnemy(world, rows[at], amount, source);
    if (distance !== 0) push(world, rows[at], x, y, distance);
  }
}
