import { sight, type EventType, type Point, type Run } from '@fourship/core/sim';
import { listen, type Listener } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import {
  bossPhased,
  Drop,
  dropTaken,
  enemyKinds,
  killed,
  picked,
  reacted,
  reactions,
  weapons,
} from '@fourship/plugin-survival/contract';

/** Something to name, where it happened. */
export interface Callout extends Readonly<Point> {
  readonly words: string;
  /** The slot whose colour it takes. */
  readonly pilot: number;
}

/** Something to name across the top of the screen. */
export interface Headline {
  readonly tone: 'threat' | 'triumph';
  readonly title: string;
  readonly detail: string;
}

/** Reactions come by the dozen, so each is named no more often than this many ticks. */
const REACTION_GAP = 360;

const DROP_NAMES: Readonly<Partial<Record<number, string>>> = {
  [Drop.repair]: msg('Repair kit'),
  [Drop.magnet]: msg('Magnet'),
  [Drop.bomb]: msg('Bomb'),
  [Drop.card]: msg('Bonus card'),
};

function inSight<E extends Point>(type: EventType<E>, tell: (event: Readonly<E>, run: Run) => void): Listener {
  return listen(type, (log, run) => {
    for (let index = 0; index < log.count; index++) {
      const event = log.at(index);
      if (run.get(sight).sees(event.x, event.y)) tell(event, run);
    }
  });
}

/** Puts a run's drops, reactions, evolutions and bosses into words. */
export function listenForNews(callOut: (callout: Callout) => void, head: (headline: Headline) => void): Listener[] {
  const named = new Map<string, number>();
  return [
    inSight(dropTaken, ({ x, y, pilot, drop, weapon }, run) =>
      callOut({ x, y, pilot, words: t(DROP_NAMES[drop] ?? run.content(weapons)[weapon].name) }),
    ),
    inSight(reacted, ({ x, y, pilot, partner, reaction }, run) => {
      const name = t(run.content(reactions)[reaction].name);
      const words = pilot === partner ? name : t('{name} duet', { name });
      // Time goes back with a seek or a new run.
      if (Math.abs(run.time - (named.get(words) ?? -Infinity)) < REACTION_GAP) return;
      named.set(words, run.time);
      callOut({ x, y, pilot, words });
    }),
    inSight(picked, ({ evolved, weapon }, run) => {
      if (!evolved) return;
      const { name, description } = run.content(weapons)[weapon];
      head({ tone: 'triumph', title: t('Evolved: {name}', { name: t(name) }), detail: t(description) });
    }),
    inSight(bossPhased, ({ kind, phase }, run) => {
      const { name, description } = run.content(enemyKinds)[kind];
      if (phase === 0) head({ tone: 'threat', title: t(name), detail: t(description) });
    }),
    inSight(killed, ({ kind }, run) => {
      const { name, phases } = run.content(enemyKinds)[kind];
      if (phases) head({ tone: 'triumph', title: t('{name} is destroyed', { name: t(name) }), detail: '' });
    }),
  ];
}
