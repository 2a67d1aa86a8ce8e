// `npx tsx bench/replay/run.ts size`, or `… seek [ENEMIES] [MINUTES]`. docs/developers/performance.md has the method.
import { commandConfig, targetOf } from '@fourship/build';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { ROOT } from '../../tools/paths.ts';
import { succeeds } from '../../tools/run-program.ts';
import { project } from '../../tools/project.ts';

const out = join(ROOT, 'node_modules/.cache/fourship-bench-replay');
const entry = { build: { ssr: join(ROOT, 'bench/replay/main.ts') } };
await build(mergeConfig(commandConfig(targetOf(project, out)), entry));
writeFileSync(join(out, 'package.json'), JSON.stringify({ type: 'module' }));
process.exitCode = succeeds([process.execPath, '--expose-gc', join(out, 'cli.js'), ...process.argv.slice(2)]) ? 0 : 1;
