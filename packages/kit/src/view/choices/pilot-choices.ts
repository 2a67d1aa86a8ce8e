import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import * as z from 'zod/mini';
import { defineDocument } from '../../sim/documents/define-document.ts';
import { msg } from '../../sim/messages.ts';
import { signal } from '../../sim/observing.ts';
import { tidyName } from '../../sim/pilot-names.ts';
import { storedDocument } from '../storage/stored-document.ts';
import type { Choice } from './choice.ts';

/** A player's choices, by the id of each option. */
export type Picks = Readonly<Partial<Record<string, Choice['value']>>>;

/** What the players at this screen have chosen for themselves. A screen that asks follows each change. */
export interface PilotChoices {
  /** Empty until they give one. */
  nameOf(player: number): string;
  picksOf(player: number): Picks;
  /** These two take effect at once, and resolve when the change is stored. */
  rename(player: number, name: string): Promise<void>;
  pick(player: number, option: string, value: Choice['value']): Promise<void>;
  /** Reads what is stored. The game does so at start-up. */
  refresh(): Promise<void>;
}

const nameList = defineDocument({
  kind: msg('a list of names'),
  maxBytes: 1024,
  versions: [{ schema: z.object({ names: z.array(z.string()) }) }],
});

/** The first release kept names for rooms alone, with the version in `format`, and so they stay there. */
const NAMES = {
  key: 'netplay/names',
  what: msg('The saved list of pilots’ names'),
  initial: { names: [] },
  type: {
    ...nameList,
    read: (data, what) => nameList.upgrade(Number((data as { format?: unknown } | null)?.format), data, what),
    write: (value) => ({ ...nameList.write(value), format: nameList.version }),
  } satisfies typeof nameList,
};

const PICKS = {
  key: 'kit/pilot-picks',
  what: msg('The saved list of pilots’ choices'),
  initial: { picks: [] },
  type: defineDocument<{ picks: Picks[] }>({
    kind: msg('a list of pilots’ choices'),
    format: 'fourship-pilot-picks',
    maxBytes: 16 * 1024,
    versions: [{ schema: z.object({ picks: z.array(z.record(z.string(), z.union([z.string(), z.number()]))) }) }],
  }),
};

function withAt<T>(list: readonly T[], at: number, blank: T, edit: (old: T) => T): T[] {
  const padded = Array.from({ length: Math.max(list.length, at + 1) }, (_, index) => list.at(index) ?? blank);
  return padded.with(at, edit(padded[at]));
}

function openChoices({ get }: Pick<Host, 'get'>): PilotChoices {
  const notify = (message: string): void => get(shell).notify(message);
  const storedNames = storedDocument<{ names: string[] }>(get(storage), notify, NAMES);
  const storedPicks = storedDocument(get(storage), notify, PICKS);
  // Ahead of what is stored, so that a quick second press builds on the first.
  const names = signal<readonly string[]>([]);
  const picks = signal<readonly Picks[]>([]);

  return {
    nameOf: (player) => names.value.at(player) ?? '',
    picksOf: (player) => picks.value.at(player) ?? {},
    rename(player, typed) {
      const edit = (list: readonly string[]): string[] => withAt(list, player, '', () => tidyName(typed));
      names.value = edit(names.peek());
      return storedNames.change((stored) => ({ names: edit(stored.names) }));
    },
    pick(player, option, value) {
      const edit = (list: readonly Picks[]): Picks[] =>
        withAt<Picks>(list, player, {}, (old) => ({ ...old, [option]: value }));
      picks.value = edit(picks.peek());
      return storedPicks.change((stored) => ({ picks: edit(stored.picks) }));
    },
    async refresh() {
      await Promise.all([storedNames.refresh(), storedPicks.refresh()]);
      names.value = storedNames.current.peek().names.map(tidyName);
      picks.value = storedPicks.current.peek().picks;
    },
  };
}

const opened = new WeakMap<object, PilotChoices>();

/** The one copy for this game. */
export function pilotChoices(host: Pick<Host, 'get'>): PilotChoices {
  const choices = opened.get(host.get(storage)) ?? openChoices(host);
  opened.set(host.get(storage), choices);
  return choices;
}
