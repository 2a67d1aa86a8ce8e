import { scriptFlags } from '@fourship/build';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { nameModules, openReference } from '../api/reference.ts';
import { apiReport } from '../api/report.ts';
import { ROOT } from '../paths.ts';
import { packagesWithApi } from '../release/packages.ts';

/** `npm run api`. Any TypeDoc warning, such as an export with no comment, is an error. */
export default async function api(args: string[]): Promise<void> {
  const { check } = scriptFlags('api', "Writes each package's API.md, and the reference to dist/api.")
    .option('--check', 'fail if an API.md is out of date, instead of writing anything')
    .parse(args, { from: 'user' })
    .opts<{ check?: boolean }>();
  const typedoc = await openReference();
  const project = await typedoc.convert();
  if (project) typedoc.validate(project);
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) process.exitCode = 1;
  if (!project) return;

  const modules = nameModules(project);
  for (const { folder, json } of packagesWithApi()) {
    const report = apiReport(json.name, modules.get(json.name) ?? []);
    const file = join(folder, 'API.md');
    if (!check) writeFileSync(file, report);
    else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
      console.error(`${relative(ROOT, file)} is out of date: run npm run api, and review the change.`);
      process.exitCode = 1;
    }
  }
  if (!check) await typedoc.generateDocs(project, join(ROOT, 'dist/api'));
}
