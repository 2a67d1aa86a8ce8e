import { api } from '@fourship/core/console';
import {
  build,
  defineService,
  messageOf,
  parse,
  tunablesOf,
  type Host,
  type Service,
  type Tunable,
  type TunableValues,
} from '@fourship/core/sim';
import { readAnswer } from '../../shared/answers.ts';
import { createCell, type Watched } from '../../shared/cell.ts';
import { historySchema, overridesSchema, type Overrides, type Revision } from '../../shared/overrides.ts';
import type { Draft } from './draft.ts';
import { DRAFT_KEY, loadDraft, saveDraft } from './saved-draft.ts';

/** What is live and what is drafted. */
export interface DeskState {
  /** Undefined until the server first answers. */
  readonly live?: Overrides;
  readonly draft: Draft;
  /** Why the draft could not be loaded or saved. */
  readonly warning?: string;
  /** Why `live` may be out of date. */
  readonly outage?: string;
}

/** The state that liveops' tabs share. */
export interface Desk extends Watched<DeskState> {
  readonly tunables: readonly Tunable[];
  readonly setDraft: (draft: Draft) => void;
  /** Asks the server what is live. */
  readonly refresh: () => Promise<void>;
  readonly history: () => Promise<Revision[]>;
  /** Publishes on top of `base`. Undefined if somebody else has published since; other refusals are thrown. */
  readonly publish: (base: Overrides, values: TunableValues, note: string) => Promise<Overrides | undefined>;
}

/** Made once for the page. */
export const desk: Service<Desk> = defineService('liveops.desk');

/** Starts from this browser's saved draft, and follows edits made in its other tabs. */
export function createDesk(host: Host): Desk {
  const server = host.get(api);
  const getStorage = (): Storage => localStorage;
  const state = createCell<DeskState>(loadDraft(getStorage));
  const update = (change: Partial<DeskState>): void => state.set({ ...state.current(), ...change });
  addEventListener('storage', ({ key }) => void (key === DRAFT_KEY && update(loadDraft(getStorage))));
  let lastAsked = 0;
  let lastHeard = 0;

  async function refresh(): Promise<void> {
    const turn = ++lastAsked;
    let news: Partial<DeskState>;
    try {
      const live = parse(overridesSchema, await readAnswer(await server.fetch('api/tunables')), "The server's answer");
      news = { live, outage: undefined };
    } catch (error) {
      news = { live: state.current().live, outage: messageOf(error) };
    }
    // Answers can arrive out of order.
    if (turn < lastHeard) return;
    lastHeard = turn;
    const { live, outage } = state.current();
    if (JSON.stringify(news) !== JSON.stringify({ live, outage })) update(news);
  }

  return {
    current: state.current,
    onChange: state.onChange,
    tunables: tunablesOf(host.get(build).sim),
    setDraft: (draft) => update({ draft, warning: saveDraft(getStorage, draft) }),
    refresh,
    history: async () => parse(historySchema, await readAnswer(await server.fetch('api/tunables/history')), 'History'),
    async publish(base, values, note) {
      const response = await server.fetch('api/tunables', {
        method: 'PUT',
        headers: { 'Content-Type': 'application/json', 'If-Match': `"${base.revision}"` },
        body: JSON.stringify({ values, note }),
      });
      if (response.status === 412) return void (await refresh());
      const live = parse(overridesSchema, await readAnswer(response), "The server's answer");
      lastHeard = ++lastAsked;
      update({ live, outage: undefined });
      return live;
    },
  };
}
