import { isFourshipError, ticksIn, type Host } from '@fourship/core/sim';
import { storage, type Storage } from '@fourship/core/view';
import { createTurns, msg, refusal, t } from '@fourship/kit/sim';
import { continuing, type Continuing } from './continuing.ts';
import { stateDocument, waitingDocument, type SavedState, type WaitingRun } from './documents.ts';

/** How many runs may wait. The shortest makes room for a new one. */
export const RUNS_WAITING = 5;

/** A run that is younger than this has nothing to lose, so it waits only until another is flown. */
const JUST_BEGUN = ticksIn(15);
const ENDED_RUNS_REMEMBERED = 20;

const WAITING = 'replay/waiting/';
const STATES = 'replay/states/';

/** Undefined for none, and for a newer release's. One that is damaged may still have its state, or its replay. */
function readWaiting(stored: unknown, runId: string): WaitingRun | undefined {
  try {
    return stored === undefined ? undefined : { ...waitingDocument.read(stored, waitingDocument.kind), runId };
  } catch (error) {
    if (isFourshipError(error) && error.code === 'newer-version') return undefined;
    return { runId, label: msg('A run'), time: 0, people: [], seating: {}, updatedAt: 0, holder: '' };
  }
}

/** A save on its way to storage. */
interface Queued {
  entry: WaitingRun;
  state: SavedState;
  readonly written: Promise<boolean>;
}

/** The runs that wait in this browser. The last page to take one holds it, and no other may write to it. */
export class Saves {
  private readonly storage: Storage;
  private readonly shown: Continuing['waiting'];
  private readonly page = Math.random().toString(36).slice(2);
  private readonly inTurn = createTurns();
  private readonly ended = new Set<string>();
  private queued: Queued | undefined;

  constructor(store: Storage, shown: Continuing['waiting']) {
    this.storage = store;
    this.shown = shown;
  }

  /** Has the menus show what is stored. */
  refresh(): Promise<void> {
    return this.inTurn(async () => this.show(await this.readAll()));
  }

  /**
   * Resolves to whether the save will outlive the page. Rejects with the code `taken` if another tab has the run. It
   * takes the place of one that is still waiting its turn, so slow storage never falls behind by more than one write.
   */
  save(facts: Omit<WaitingRun, 'holder'>, state: SavedState): Promise<boolean> {
    const entry = { ...facts, holder: this.page };
    if (this.queued?.entry.runId === entry.runId) return Object.assign(this.queued, { entry, state }).written;
    const queued: Queued = {
      entry,
      state,
      written: this.inTurn(() => {
        if (this.queued === queued) this.queued = undefined;
        return this.write(queued);
      }),
    };
    this.queued = queued;
    return queued.written;
  }

  /** Rejects with the code `taken` if another tab has the run. */
  check(runId: string): Promise<void> {
    return this.inTurn(async () => this.checkHolder(await this.storage.read(WAITING + runId), runId));
  }

  /** Throws one sentence if it is missing or damaged. */
  async stateOf(runId: string): Promise<SavedState> {
    const stored = await this.inTurn(() => this.storage.read(STATES + runId));
    if (stored === undefined) throw refusal('not-stored', 'The saved run is missing from this browser’s storage.');
    return stateDocument.read(stored, t('The saved run'));
  }

  /** Makes this page the run's holder. Rejects with the code `over` if it has ended meanwhile. */
  take(runId: string): Promise<WaitingRun> {
    return this.inTurn(() =>
      this.storage.update(WAITING + runId, (stored) => {
        const entry = readWaiting(stored, runId);
        if (!entry || entry.over) throw alreadyOver();
        return waitingDocument.write({ ...entry, holder: this.page });
      }),
    );
  }

  /** Forgets a run. `wasShared` says that another tab may have it open from before, and must not bring it back. */
  end(runId: string, wasShared: boolean): Promise<void> {
    this.ended.add(runId);
    this.show(this.shown.peek());
    return this.inTurn(async () => {
      const entry = readWaiting(await this.storage.read(WAITING + runId), runId);
      if (!entry || !wasShared) return this.remove(runId);
      await this.storage.write(WAITING + runId, waitingDocument.write({ ...entry, over: true }));
      await this.storage.remove(STATES + runId);
    });
  }

  private async write({ entry, state }: Queued): Promise<boolean> {
    await this.storage.update(WAITING + entry.runId, (stored) => {
      this.checkHolder(stored, entry.runId);
      return waitingDocument.write(entry);
    });
    const isNew = !this.shown.peek().some(({ runId }) => runId === entry.runId);
    if (isNew) await this.makeRoomFor(entry.runId);
    this.show([entry, ...this.shown.peek().filter(({ runId }) => runId !== entry.runId)]);
    return this.storage.write(STATES + entry.runId, stateDocument.write(state));
  }

  private checkHolder(stored: unknown, runId: string): void {
    const entry = readWaiting(stored, runId);
    const isOurs = entry ? !entry.over && [this.page, ''].includes(entry.holder) : stored === undefined;
    if (!isOurs) throw refusal('taken', 'This run has been continued in another tab.');
  }

  private async makeRoomFor(newcomer: string): Promise<void> {
    const others = (await this.readAll()).filter(({ runId }) => runId !== newcomer);
    const worthKeeping = others.filter(({ over, time }) => !over && time >= JUST_BEGUN).sort((a, b) => b.time - a.time);
    const kept = [
      ...worthKeeping.slice(0, RUNS_WAITING - 1),
      ...others.filter(({ over }) => over).slice(0, ENDED_RUNS_REMEMBERED),
    ];
    for (const entry of others) if (!kept.includes(entry)) await this.remove(entry.runId);
    this.show(kept);
  }

  /** The entry goes last, so that no state is left without one. */
  private async remove(runId: string): Promise<void> {
    await this.storage.remove(STATES + runId);
    await this.storage.remove(WAITING + runId);
  }

  /** The latest first. */
  private async readAll(): Promise<WaitingRun[]> {
    const keys = await this.storage.keys(WAITING);
    const stored = await Promise.all(keys.map((key) => this.storage.read(key)));
    const entries = keys.flatMap((key, index) => readWaiting(stored[index], key.slice(WAITING.length)) ?? []);
    return entries.sort((a, b) => b.updatedAt - a.updatedAt);
  }

  private show(entries: readonly WaitingRun[]): void {
    const waiting = entries.filter(({ runId, over }) => !over && !this.ended.has(runId));
    this.shown.value = waiting.sort((a, b) => b.updatedAt - a.updatedAt);
  }
}

/** The error for a run that has nothing left to fly. */
export function alreadyOver(): Error {
  return refusal('over', 'That run has already ended.');
}

const pages = new WeakMap<Continuing, Saves>();

/** The page's saves. */
export function savesOf(host: Host): Saves {
  const state = host.get(continuing);
  const saves = pages.get(state) ?? new Saves(host.get(storage), state.waiting);
  pages.set(state, saves);
  return saves;
}

/** Finds the runs that wait, now and whenever the player comes back from another tab. */
export async function findWaitingRuns(host: Host): Promise<void> {
  window.addEventListener('focus', () => void savesOf(host).refresh());
  await savesOf(host).refresh();
}
