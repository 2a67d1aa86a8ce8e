import { defineService, type Host, type Service } from '@fourship/core/sim';
import type { RoomReferee } from '@fourship/kit/server';

/** Holds the boards' referee, once their routes have started. */
export const refereeing: Service<{ referee?: RoomReferee }> = defineService('boards.refereeing');

/** Adds it to whatever part other plugins have in rooms. */
export function withBoards(stock: RoomReferee, host: Host): RoomReferee {
  const boards = host.get(refereeing);
  return {
    setUp: (setup) => (boards.referee ? boards.referee.setUp(stock.setUp(setup)) : stock.setUp(setup)),
    watch(run, room) {
      const [theirs, ours] = [stock.watch(run, room), boards.referee?.watch(run, room)];
      if (!theirs || !ours) return theirs ?? ours;
      return {
        frame: (frame) => [theirs, ours].forEach((watch) => watch.frame(frame)),
        saving: () => [theirs, ours].forEach((watch) => watch.saving()),
      };
    },
  };
}
