import { build, createSetup, keysOf, modesOn, tunableSource, usableValues, type Host } from '@fourship/core/sim';
import { PINNED } from '@fourship/kit/sim';
import type { Board, PinnedBoard } from '../shared/documents.ts';
import { BOARD_SCENARIO } from '../shared/kinds.ts';
import type { Pin } from '../shared/pin.ts';
import { refused } from '../shared/reasons.ts';
import { plansAt, sectorsOf, type Plan, type Sector } from './calendar.ts';
import type { BoardStore } from './store/boards.ts';

/** Opens each board when its time comes. Whichever process is first pins its setup for all. */
export class CurrentBoards {
  private readonly host: Host;
  private readonly store: BoardStore;
  private readonly sectors: readonly Sector[];
  private readonly known = new Map<string, { readonly stamp: string; readonly pinned: PinnedBoard }>();

  constructor(host: Host, store: BoardStore) {
    this.host = host;
    this.store = store;
    this.sectors = sectorsOf(host.get(build).sim);
  }

  /** As of the last `refresh`. A room cannot wait for the store. */
  peek(alias: string): PinnedBoard | undefined {
    return this.known.get(alias)?.pinned;
  }

  /** Opens whichever boards are due, and reads any that another process has opened. */
  async refresh(): Promise<void> {
    const plans = this.plans();
    const stamps = await this.store.stampsOf(plans.map(({ board }) => board.id));
    for (const plan of plans) {
      const stamp = stamps.get(plan.board.id);
      if (stamp !== undefined && stamp === this.known.get(plan.alias)?.stamp) continue;
      const fresh = stamp === undefined ? this.pin(plan) : undefined;
      if (fresh) await this.store.add(fresh);
      const stored = await this.store.read(plan.board.id);
      if (stored) this.known.set(plan.alias, stored);
      else this.known.delete(plan.alias);
    }
  }

  /** The board with this id or alias. */
  async find(name: string): Promise<Board> {
    const wanted = name.trim().toLowerCase();
    const plan = this.plans().find(({ alias, board }) => [alias, board.id].some((id) => id.toLowerCase() === wanted));
    const id = plan?.board.id ?? wanted;
    let board = await this.store.find(id);
    if (!board && plan) board = await this.refresh().then(() => this.store.find(id));
    if (!board) throw refused('no-board', { board: name.slice(0, 64) });
    return board;
  }

  /** The all-time boards that are on, in their sectors' order, and then every other from the newest. */
  async list(): Promise<Board[]> {
    await this.refresh();
    const allTime = this.plans().flatMap(({ alias, board }) => (board.closesAt ? [] : (this.peek(alias)?.board ?? [])));
    return [...allTime, ...(await this.store.list()).filter(({ closesAt }) => closesAt)];
  }

  private plans(): Plan[] {
    const { values } = this.host.get(tunableSource).current();
    const on = this.sectors.filter(({ switches }) => switches.every((key) => values[key] !== 0));
    return plansAt(Date.now(), on);
  }

  /** Undefined while missions are switched off. */
  private pin({ board, seed }: Plan): PinnedBoard | undefined {
    const { sim } = this.host.get(build);
    const { revision, values: live } = this.host.get(tunableSource).current();
    const values = usableValues(keysOf(sim), live);
    if (!modesOn(sim, values).includes(BOARD_SCENARIO)) return undefined;
    const setup = createSetup(sim, {
      seed,
      scenario: BOARD_SCENARIO,
      options: { difficulty: 'normal', sector: board.sector?.id },
      crew: [],
      data: { [PINNED]: { board: board.id } satisfies Pin },
      tunables: values,
      origin: revision > 0 ? { revision } : undefined,
    });
    return { board, setup, values };
  }
}
