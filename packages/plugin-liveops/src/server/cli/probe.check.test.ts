import { expect, test } from 'vitest';
import { fourship } from '../../../../../e2e/support/server.ts';

test('every simulation tunable in the build changes a run', () => {
  const { status, stdout } = fourship(['tunables', 'probe', '--json']);
  const probed: { key: string; live: boolean | null }[] = JSON.parse(stdout);
  expect(probed.filter(({ live }) => live === false).map(({ key }) => key)).toEqual([]);
  expect(probed.filter(({ live }) => live).length).toBeGreaterThanOrEqual(40);
  expect(status).toBe(0);
});
