import { definePlugin } from '@fourship/core/sim';
import { hulls, weapons } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { openedMatch, plugins } from './match.fixture.ts';
import { createMatch } from './match.ts';
import { botOpening, contentOf } from './opening.ts';

const REFUSAL = 'A hotseat match needs at least one hull and one automatic weapon to choose from.';

test.each([weapons, hulls])('a match with nothing to offer from $key is refused in one sentence', (table) => {
  const match = openedMatch();
  const rows = contentOf(match, table);
  const provides = rows.filter(({ aimed }) => !aimed).map(({ id }) => table.remove(id));
  const mod = definePlugin({ id: 'mod', revision: 1, requires: ['survival'], provides });
  const bare = createMatch([...plugins, mod], { seed: 1, seats: match.seats });
  expect(() => botOpening(bare, 0)).toThrow(REFUSAL);
});
