import { api } from '@fourship/core/console';
import {
  build,
  defineService,
  FourshipError,
  messageOf,
  parse,
  keysOf,
  type Host,
  type Service,
  type LiveKey,
  type TunableValues,
} from '@fourship/core/sim';
import { createAction, type Action } from '@fourship/kit/console';
import { batch, readAnswer, signal, type ReadonlySignal } from '@fourship/kit/sim';
import { changesBetween } from '../../shared/changes.ts';
import { historySchema, type Revision } from '../../shared/history.ts';
import { overridesSchema, type Overrides } from '../../shared/overrides.ts';
import { afterPublishing, hasEdits, isBehind, proposedValues, type Draft } from './draft.ts';
import { DRAFT_KEY, loadDraft, saveDraft } from './saved-draft.ts';

/** What is live and what is drafted, for all of liveops' tabs. */
export interface Editor {
  /** Every key of the build: its tunables, content keys and switches. */
  readonly tunables: readonly LiveKey[];
  /** Undefined until the server first answers. */
  readonly live: ReadonlySignal<Overrides | undefined>;
  /** Why `live` may be out of date. */
  readonly outage: ReadonlySignal<string | undefined>;
  /** The draft, and why it could not be loaded or saved. */
  readonly saved: ReadonlySignal<{ readonly draft: Draft; readonly warning?: string }>;
  /** What these say is wiped when the edits or the live values change. */
  readonly actions: Readonly<Record<'publishing' | 'importing' | 'rollingBack', Action>>;
  readonly setDraft: (draft: Draft) => void;
  /** Asks the server what is live. */
  readonly refresh: () => Promise<void>;
  /** Newest first: all of it, or as many revisions as `limit`. */
  readonly history: (limit?: number) => Promise<Revision[]>;
  /** Publishes on top of `base`. Undefined if somebody else has published since; other refusals are thrown. */
  readonly publish: (
    base: Overrides,
    values: TunableValues,
    note: string,
    restore?: number,
  ) => Promise<Overrides | undefined>;
  readonly publishDraft: () => Promise<void>;
}

/** Made once for the page. */
export const editor: Service<Editor> = defineService('liveops.editor');

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** The revision that a request made, if it arrived. A publish can only ever become the one after its base. */
function madeBy(
  history: readonly Revision[],
  base: Overrides,
  values: TunableValues,
  note: string,
): Overrides | undefined {
  const next = history.find(({ revision }) => revision === base.revision + 1);
  const isOurs = next?.note === note && changesBetween(next.values, values).length === 0;
  return isOurs ? { revision: next.revision, values: next.values } : undefined;
}

/** Starts from this browser's saved draft, and follows edits made in its other tabs. */
export function createEditor(host: Host): Editor {
  const server = host.get(api);
  const tunables = keysOf(host.get(build).sim);
  const [live, outage, saved] = [signal<Overrides>(), signal<string>(), signal(loadDraft())];
  const actions = { publishing: createAction(), importing: createAction(), rollingBack: createAction() };
  /** Drafts that were sent and never answered. Any one of them may have been published. */
  let unanswered: Draft[] = [];
  let lastAsked = 0;
  let lastHeard = 0;

  const forgetOutcomes = (): void => Object.values(actions).forEach(({ said }) => (said.value = {}));
  const overridesIn = async (response: Response): Promise<Overrides> =>
    parse(overridesSchema, await readAnswer(response), "The server's answer");
  const history = async (limit?: number): Promise<Revision[]> => {
    const query = limit === undefined ? '' : `?limit=${limit}`;
    return parse(historySchema, await readAnswer(await server.fetch(`api/tunables/history${query}`)), 'History');
  };
  const requestFor = (draft: Draft): [Overrides, TunableValues, string] => [
    draft.base,
    proposedValues(tunables, draft, draft.base),
    draft.note.trim(),
  ];

  function takeDraft(next: typeof saved.value): void {
    if (differ(next.draft.edits, saved.value.draft.edits)) forgetOutcomes();
    saved.value = next;
  }
  const setDraft = (draft: Draft): void => takeDraft({ draft, warning: saveDraft(draft) });
  addEventListener('storage', ({ key }) => void (key === DRAFT_KEY && takeDraft(loadDraft())));

  function takeLive(next: Overrides): void {
    outage.value = undefined;
    if (!differ(next, live.value)) return;
    forgetOutcomes();
    live.value = next;
    const { draft } = saved.value;
    // A revision that changed only an overlay or the message leaves nothing to merge.
    const isUntouched =
      next.revision > draft.base.revision && changesBetween(draft.base.values, next.values).length === 0;
    if (hasEdits(draft) && isUntouched) setDraft({ ...draft, base: next });
  }

  /** Takes what was published out of the draft, and says so. */
  function finish(sent: Draft, published: Overrides): string {
    unanswered = [];
    setDraft(afterPublishing(tunables, saved.value.draft, sent, published));
    const rest = hasEdits(saved.value.draft) ? ' The edits below are not in it.' : '';
    return `Published revision ${published.revision}.${rest}`;
  }

  /** Finds a publish of this browser's whose answer was lost. After a reload, the draft itself is what was sent. */
  async function findOwnPublish(latest: Overrides): Promise<[Draft, Overrides] | undefined> {
    const { draft } = saved.value;
    if (!differ(latest, live.value) || !isBehind(draft, latest)) return undefined;
    const revisions = await history();
    for (const sent of [...unanswered.filter(({ base }) => !differ(base, draft.base)), draft]) {
      const published = madeBy(revisions, ...requestFor(sent));
      if (published) return [sent, published];
    }
    return undefined;
  }

  async function refresh(): Promise<void> {
    const turn = ++lastAsked;
    try {
      const latest = await overridesIn(await server.fetch('api/tunables'));
      const own = await findOwnPublish(latest);
      // Answers can arrive out of order.
      if (turn < lastHeard) return;
      lastHeard = turn;
      batch(() => {
        takeLive(latest);
        if (own) actions.publishing.said.value = { done: finish(...own) };
      });
    } catch (error) {
      if (turn > lastHeard) outage.value = messageOf(error);
    }
  }

  /** `restore` names the revision whose overlays and message come back. */
  async function publish(
    base: Overrides,
    values: TunableValues,
    note: string,
    restore?: number,
  ): Promise<Overrides | undefined> {
    const response = await server.fetch('api/tunables', {
      method: 'PUT',
      headers: { 'Content-Type': 'application/json', 'If-Match': `"${base.revision}"` },
      body: JSON.stringify({ values, note, restore }),
    });
    if (response.status === 412) {
      await refresh();
      // It may have been beaten by an earlier try of its own.
      return madeBy(await history(), base, values, note);
    }
    const published = await overridesIn(response);
    lastHeard = ++lastAsked;
    if (published.revision > (live.value?.revision ?? 0)) takeLive(published);
    return published;
  }

  async function sendDraft(): Promise<string> {
    const sent = saved.value.draft;
    unanswered.push(sent);
    const published = await publish(...requestFor(sent));
    if (published) return finish(sent, published);
    const { draft } = saved.value;
    // An earlier try turned out to have arrived, and the rest of the draft now stands on it.
    const hasMovedOn = draft.base.revision > sent.base.revision && !differ(draft.base, live.value);
    if (hasMovedOn && hasEdits(draft)) return sendDraft();
    throw new FourshipError('Somebody else published first, so your draft was not published.', { code: 'stale-draft' });
  }

  const publishDraft = (): Promise<void> => actions.publishing.start(sendDraft);
  return { tunables, live, outage, saved, actions, setDraft, refresh, history, publish, publishDraft };
}
