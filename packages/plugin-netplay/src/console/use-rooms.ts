import type { Host } from '@fourship/core/sim';
import { askApi, createAction, signedIn, useLoaded, whyNot, type Action } from '@fourship/kit/console';
import { useEffect, useState } from 'preact/hooks';
import type { RoomListing } from '../protocol/lobby.ts';
import type { Bar, Drain } from '../protocol/orders.ts';

const REFRESH_MS = 2000;

/** Sends an operator's order, and says `done` or why it was refused. It resolves to whether it was taken. */
export type GiveOrder = (done: string, method: string, path: string, body?: object) => Promise<boolean>;

interface Rooms {
  readonly overview?: { readonly rooms: readonly RoomListing[]; readonly drain: Drain; readonly bars: readonly Bar[] };
  readonly fault?: string;
  readonly action: Action;
  readonly order: GiveOrder;
}

/** The rooms and the orders in force, kept fresh while the tab is open. */
export function useRooms(host: Host): Rooms {
  const [action] = useState(createAction);
  const [turn, setTurn] = useState(0);
  const refresh = (): void => setTurn((last) => last + 1);
  const mayBar = host.get(signedIn).value !== undefined && whyNot(host, 'editor') === undefined;

  const { value: overview, fault } = useLoaded(async () => {
    const [rooms, drain, bars] = await Promise.all([
      askApi<RoomListing[]>(host, 'api/rooms'),
      askApi<Drain>(host, 'api/drain'),
      mayBar ? askApi<Bar[]>(host, 'api/bars') : [],
    ]);
    return { rooms, drain, bars };
  }, `${turn} ${mayBar}`);
  useEffect(() => {
    if (!overview) return;
    const timer = setTimeout(refresh, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [overview]);

  const order: GiveOrder = async (done, method, path, body) => {
    let taken = false;
    await action.start(async () => {
      await askApi(host, path, { method, body: JSON.stringify(body) });
      taken = true;
      return done;
    });
    refresh();
    return taken;
  };
  return { overview, fault, action, order };
}
