import { tunablesOf, type Tunable } from '@fourship/core/sim';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';

const PAGE = fileURLToPath(new URL('../../../../../docs/designers/tunables.md', import.meta.url));
const REMAKE = 'npx vitest run --project check reference.check --update';

function row({ key, label, description, unit, default: usual, min, max, integer, viewOnly }: Tunable) {
  const about = `**${label}.** ${description}${viewOnly ? ' It changes only the picture.' : ''}`;
  const cells = [`\`${key}\``, usual, `${min} to ${max}${integer ? ', whole' : ''}`, unit, about];
  return `| ${cells.map((cell) => `${cell}`.replaceAll('|', '\\|')).join(' | ')} |`;
}

function reference(tunables: readonly Tunable[]) {
  const groups = [...new Set(tunables.map(({ group }) => group))].sort();
  return [
    '# Tunables',
    `The ${tunables.length} rule constants that can be changed without a new build: in [the console](console.md), or for one run with \`fourship sim --set KEY=VALUE\`.`,
    `This page is generated from their declarations, and \`npm run check\` fails when it is stale. To remake it: \`${REMAKE}\`.`,
    ...groups.flatMap((name) => [
      `## ${name}`,
      [
        '| Key | Default | Bounds | Unit | What it does |',
        '| - | -: | - | - | - |',
        ...tunables.filter(({ group }) => group === name).map(row),
      ].join('\n'),
    ]),
  ].join('\n\n');
}

test(`docs/designers/tunables.md is up to date (to remake it: ${REMAKE})`, async () => {
  const page = await format(reference(tunablesOf(sim)), { ...(await resolveConfig(PAGE)), parser: 'markdown' });
  await expect(page).toMatchFileSnapshot(PAGE);
});
