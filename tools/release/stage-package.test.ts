import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../paths.ts';
import { withoutLocalLinks } from './stage-package.ts';

test("a published README names the source's pages, since it cannot link to them", () => {
  const readme =
    'See [the\nserver](../../docs/hosts/server.md#limits), [docs/designers/look.md](../../docs/designers/look.md), [Colyseus](https://colyseus.io) and [above](#top). `a[0](b)`';
  expect(withoutLocalLinks(readme, join(ROOT, 'packages/kit'))).toBe(
    "See the\nserver (`docs/hosts/server.md` in Fourship's source), `docs/designers/look.md` in Fourship's source, [Colyseus](https://colyseus.io) and [above](#top). `a[0](b)`",
  );
});
