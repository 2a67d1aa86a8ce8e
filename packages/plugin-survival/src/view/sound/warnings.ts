import type { Listener } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import type { Speaker } from '@fourship/kit/view/sound';
import * as events from '../../contract/events.ts';

const { Act } = events;

/** Those of `Act` that threaten a pilot. */
const ACT_WORDS: Readonly<Partial<Record<number, string>>> = {
  [Act.shoot]: msg('Enemy fire'),
  [Act.windUp]: msg('Attack coming'),
  [Act.charge]: msg('Attack coming'),
  [Act.blink]: msg('Attack coming'),
  [Act.drain]: msg('Health draining'),
};

/** Words for each of survival's sounds that warns. They go by the event, since a row may bring a sound of its own. */
export function listenForWarnings(speaker: Speaker, isLocal: (slot: number) => boolean): Listener[] {
  return [
    speaker.on(events.enemyActed, (event) => {
      const words = ACT_WORDS[event.act];
      if (words) speaker.warnIfUnseen(words, event);
    }),
    speaker.on(events.struck, (event) => speaker.warnIfUnseen(msg('Enemy fire'), event)),
    speaker.on(events.threatArrived, () => speaker.warn(msg('New kind of enemy'))),
    speaker.on(events.bossPhased, (event) =>
      speaker.warn(event.phase ? msg('The boss grows stronger') : msg('A boss arrives'), event),
    ),
    speaker.on(events.hurt, (event) => isLocal(event.pilot) && speaker.warn(msg('Ship hit'), event)),
    speaker.on(events.downed, (event) => speaker.warn(msg('Pilot down'), event)),
    speaker.on(events.droneLost, (event) => isLocal(event.pilot) && speaker.warn(msg('Drone lost'), event)),
    speaker.on(events.decoyEnded, (event) => isLocal(event.pilot) && speaker.warn(msg('Decoy gone'), event)),
  ];
}
