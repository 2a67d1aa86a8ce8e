import { hypot, TICKS_PER_SECOND } from '@fourship/core/sim';
import { bossPhased, enemyKinds, hurt, killed, reacted, reactions } from '@fourship/plugin-survival/contract';
import type { Measure, Tally } from '../../contract/index.ts';
import { forOwn, keepStreak, ownPilots, raise } from './watching.ts';

const ARMS_LENGTH = 110;
const FAR_OFF = 450;
const QUICK_BOSS_SECONDS = 20;

/** Kills by this screen's pilots. */
export const kills: Measure = {
  count(tally) {
    const { run, add } = tally;
    forOwn(tally, killed, ({ x, y, pilot, elite }) => {
      const distance = hypot(x - run.pilots.slots[pilot].x, y - run.pilots.slots[pilot].y);
      add('kills');
      if (distance <= ARMS_LENGTH) add('close-kills');
      if (distance >= FAR_OFF) add('far-kills');
      if (elite) add('elites');
    });
  },
  each(tally) {
    raise(tally, 'burst', tally.get('kills') - tally.get('kills-a-second-ago'));
    tally.set('kills-a-second-ago', tally.get('kills'));
  },
};

/** Hits on this screen's pilots, and the seconds since the last. */
export const hits: Measure = {
  count: (tally) =>
    forOwn(tally, hurt, () => {
      tally.add('hits');
      tally.set('unhurt', 0);
    }),
  each: (tally) => keepStreak(tally, 'unhurt', !ownPilots(tally).some(({ down }) => down)),
};

function creditBoss(tally: Tally, id: string): void {
  const { run, add, get } = tally;
  add('bosses');
  add(`boss:${id}`);
  const arrived = get(`boss-arrived:${id}`);
  if (arrived === 0) return;
  if (run.time - arrived <= QUICK_BOSS_SECONDS * TICKS_PER_SECOND) add('quick-bosses');
  if (get('hits') === get(`hits-before:${id}`) && !ownPilots(tally).some(({ down }) => down)) add('clean-bosses');
}

/** A boss is the whole crew's, whoever lands the last blow. */
export const bossFights: Measure = {
  count(tally) {
    const { run, get, set } = tally;
    const [phases, deaths, kinds] = [run.events(bossPhased), run.events(killed), run.content(enemyKinds)];
    for (let at = 0; at < phases.count; at++) {
      const { kind, phase } = phases.at(at);
      if (phase > 0) continue;
      set(`boss-arrived:${kinds[kind].id}`, run.time);
      set(`hits-before:${kinds[kind].id}`, get('hits'));
    }
    for (let at = 0; at < deaths.count; at++) {
      const { id, phases: isBoss } = kinds[deaths.at(at).kind];
      if (isBoss) creditBoss(tally, id);
    }
  },
};

/** Reactions that this screen's pilots have a part in. A duet is one with a teammate's element. */
export const chemistry: Measure = {
  count({ run, slots, add }) {
    const log = run.events(reacted);
    for (let at = 0; at < log.count; at++) {
      const { pilot, partner, reaction } = log.at(at);
      if (!slots.includes(pilot) && !slots.includes(partner)) continue;
      const { id } = run.content(reactions)[reaction];
      add('reactions');
      add(`reaction:${id}`);
      if (partner === pilot) continue;
      add('duets');
      add(`duet:${id}`);
    }
  },
  read({ run, get, note }) {
    for (const kind of ['reaction', 'duet'])
      note(`${kind}-kinds`, run.content(reactions).filter(({ id }) => get(`${kind}:${id}`) > 0).length);
  },
};
