import { expect, test } from 'vitest';
import { checkEveryEntry } from './check-entries.ts';
import { projectAt } from './project.ts';

test('two plugins that want one button are refused, since the game would not start', { timeout: 120_000 }, async () => {
  const project = projectAt(process.cwd(), { plugins: ['@fourship/plugin-survival', 'fourship-plugin-puck'] });
  await expect(checkEveryEntry(project)).rejects.toThrow(/^The button bit 1 is claimed by .*"puck".*"survival"/);
});
