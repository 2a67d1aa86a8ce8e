import { Refused, type Dismissal } from '../../protocol/refusals.ts';
import type { Seat } from '../room/seating.ts';
import type { Order, OrderKind, OrderStore } from '../store/order-store.ts';

/** This process's copy of the operators' orders. Rooms read it without waiting for the store. */
export class StandingOrders {
  private readonly store: OrderStore;
  private orders = new Map<string, Order>();
  private lastAsked = 0;
  private lastHeard = 0;

  constructor(store: OrderStore) {
    this.store = store;
  }

  get draining(): boolean {
    return this.find('drain', '') !== undefined;
  }

  async refresh(): Promise<void> {
    const turn = ++this.lastAsked;
    const orders = await this.store.inForce();
    // A slow answer must not bring back a bar that has been lifted.
    if (turn < this.lastHeard) return;
    this.lastHeard = turn;
    this.orders = new Map(orders.map((order) => [`${order.kind} ${order.target}`, order]));
  }

  hasClosed(code: string): boolean {
    return this.find('close', code) !== undefined;
  }

  /** Throws `Refused` if an address, or the seat that it asks to have back, is being kept out. */
  check(address: string, tokenHash?: string): void {
    const bar = this.find('bar', address);
    if (bar) throw new Refused('barred', timeLeftOf(bar));
    if (this.find('remove', tokenHash)) throw new Refused('expelled');
  }

  /** Why a seat in this room must be given up, if it must. */
  dismissalOf(code: string, { address, tokenHash }: Seat): Dismissal | undefined {
    if (this.find('bar', address)) return 'barred';
    if (this.find('remove', tokenHash)) return 'expelled';
    return this.hasClosed(code) ? 'closed' : undefined;
  }

  private find(kind: OrderKind, target: string | undefined): Order | undefined {
    return target === undefined ? undefined : this.orders.get(`${kind} ${target}`);
  }
}

/** Rounded up, so that whoever waits that long gets in. */
function timeLeftOf({ expires_at, now }: Order): { count: number; unit: string } {
  const minutes = Math.ceil((Number(expires_at) - now) / 60_000);
  if (minutes <= 120) return { count: minutes, unit: 'minute' };
  const hours = Math.ceil(minutes / 60);
  return hours <= 48 ? { count: hours, unit: 'hour' } : { count: Math.ceil(hours / 24), unit: 'day' };
}
