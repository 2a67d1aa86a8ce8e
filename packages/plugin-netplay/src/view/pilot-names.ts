import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { tidyName } from '../protocol/party.ts';

/** What the players at this screen call themselves online, by player. */
export interface PilotNames {
  load(): Promise<string[]>;
  save(player: number, name: string): Promise<void>;
}

const list = defineDocument({
  kind: msg('a list of names'),
  maxBytes: 1024,
  versions: [{ schema: z.object({ names: z.array(z.string()) }) }],
});

/** The first release kept this document's version in `format`, and so it stays there. */
const type: typeof list = {
  ...list,
  read: (data, what) => list.upgrade(Number((data as { format?: unknown } | null)?.format), data, what),
  write: (value) => ({ ...list.write(value), format: list.version }),
};

/** The names in this browser's storage. */
export function openPilotNames({ get }: Host): PilotNames {
  const spec = { key: 'netplay/names', type, what: msg('The saved list of pilots’ names'), initial: { names: [] } };
  const stored = storedDocument(get(storage), (message) => get(shell).notify(message), spec);
  return {
    async load() {
      await stored.refresh();
      return stored.current.value.names.map(tidyName);
    },
    save: (player, name) =>
      stored.change(({ names }) => ({
        names: Array.from({ length: Math.max(names.length, player + 1) }, (_, at) => names.at(at) ?? '').with(
          player,
          name,
        ),
      })),
  };
}
