import { hypot } from '@fourship/core/sim';
import { eventOf, msg } from '@fourship/kit/sim';
import { Drop, dropTaken, gems, gemsTaken, hurt, levelled, reloading } from '@fourship/plugin-survival/contract';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, burst, forceOf, show, stopHostileShots, zap } from '../effects.ts';
import { count, share, ticks, units } from '../param-kinds.ts';
import { useIfReady } from '../triggers.ts';

/** Relics of gems, drops and cards. */
export const ON_LOOT: readonly Relic[] = [
  defineRelic(
    {
      id: 'dragnet',
      name: msg('Dragnet'),
      description: msg('Each reload hauls in the gems far around, but your own pull on them is shorter.'),
      rarity: 'common',
      roles: ['growth'],
      worksWith: ['longbow', 'scanner', 'spark-gap'],
      stats: { magnet: -0.4 },
    },
    { reach: units(380) },
    ({ reach }) => ({
      act(field, perk, pilot) {
        if (!eventOf(field.context, reloading, pilot.slot)) return;
        const { x, y, pulled, count: lying } = field.context.state(gems);
        for (let gem = 0; gem < lying; gem++) if (hypot(x[gem] - pilot.x, y[gem] - pilot.y) < reach) pulled[gem] = 1;
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'spark-gap',
      name: msg('Spark gap'),
      description: msg('Taking gems throws lightning at the nearest enemies, but they give less XP.'),
      rarity: 'common',
      roles: ['damage'],
      worksWith: ['tractor', 'magpie', 'midas-coil'],
      stats: { xp: -0.05 },
    },
    { ...blow(10), range: units(300), bolts: count(2), waitTicks: ticks(12) },
    (params) => ({
      act(field, perk, pilot) {
        if (eventOf(field.context, gemsTaken, pilot.slot) && useIfReady(field, perk, params.waitTicks))
          zap(field, perk, pilot, params.range, params.bolts, forceOf(field, perk, params));
      },
    }),
  ),
  defineRelic(
    {
      id: 'fanfare',
      name: msg('Fanfare'),
      description: msg('Each time that you reach a level, a blast clears the enemies and hostile shots round you.'),
      rarity: 'common',
      roles: ['damage', 'defence'],
      worksWith: ['scanner', 'magpie', 'lens'],
    },
    { ...blow(30), radius: units(300), push: units(80) },
    (params) => ({
      act(field, perk, pilot) {
        if (!eventOf(field.context, levelled, pilot.slot)) return;
        stopHostileShots(field, pilot, params.radius);
        burst(field, perk, pilot, params);
      },
    }),
  ),
  defineRelic(
    {
      id: 'devils-bargain',
      name: msg('Devil’s bargain'),
      description: msg('Take three more cards now, and have much less health for the rest of the run.'),
      rarity: 'epic',
      roles: ['growth'],
      worksWith: ['plating', 'bastion', 'phoenix-feather'],
      stats: { health: -25 },
    },
    { cards: count(3) },
    ({ cards }) => ({
      taken(field, perk, pilot) {
        for (let card = 0; card < cards; card++) field.grantCard(pilot);
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'vow',
      name: msg('Vow'),
      description: msg('Every minute in which nothing hits you earns a card, and a hit starts the minute again.'),
      rarity: 'epic',
      roles: ['growth'],
      worksWith: ['soap-bubble', 'bodyguard', 'wisp'],
    },
    { keepTicks: ticks(3600) },
    ({ keepTicks }) => ({
      act(field, perk, pilot) {
        perk.memory = eventOf(field.context, hurt, pilot.slot) ? 0 : perk.memory + 1;
        if (perk.memory < keepTicks) return;
        perk.memory = 0;
        field.grantCard(pilot);
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
  defineRelic(
    {
      id: 'lucky-dip',
      name: msg('Lucky dip'),
      description: msg('Every drop that you take, but for a repair, also repairs you and readies your decoy.'),
      rarity: 'common',
      roles: ['defence', 'growth'],
      worksWith: ['magpie', 'mirage', 'thrusters'],
    },
    { repair: share(0.1) },
    ({ repair }) => ({
      act(field, perk, pilot) {
        const taken = eventOf(field.context, dropTaken, pilot.slot);
        if (!taken || taken.drop === Drop.repair) return;
        field.heal(pilot, field.readout(pilot.slot).maxHp * repair);
        field.ships[pilot.slot].decoyWait = 0;
        show(field, perk, pilot.x, pilot.y);
      },
    }),
  ),
];
