import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { publishedPackages } from './packages.ts';
import { stagePackages } from './stage-package.ts';

const PUBLISHABLE =
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|index\.html|bin.[\w-]+\.mjs|locales.[\w-]+\.json)$|(?<!\.(test|fixture))\.(js|js\.map|d\.ts|css|svg|glb|template)$/;

/** Builds every package as it would be published, and checks it with publint and for stray files. */
export async function lintPackages(): Promise<boolean> {
  let clean = true;
  const packages = publishedPackages();
  for (const [index, pkgDir] of stagePackages(packages).entries()) {
    const { messages, pkg } = await publint({ pkgDir, strict: true, pack: false, level: 'warning' });
    const strays = readdirSync(pkgDir, { recursive: true, encoding: 'utf8' }).filter(
      (file) => statSync(join(pkgDir, file)).isFile() && !PUBLISHABLE.test(file),
    );
    const problems = [
      ...messages.map((message) => formatMessage(message, pkg)),
      ...[...readFileSync(join(pkgDir, 'README.md'), 'utf8').matchAll(/\]\((\.[^)]*)\)/g)].map(
        ([, target]) => `README.md links to ${target}, which is nowhere`,
      ),
      ...strays.map((file) => `${file} should not be published`),
    ];
    console.log(`${packages[index].json.name}: ${problems.join('\n  ') || 'clean'}`);
    if (problems.length > 0) clean = false;
  }
  return clean;
}
