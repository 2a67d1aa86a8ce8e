import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { publishedPackages } from './packages.ts';
import { stagePackage } from './stage-package.ts';

const PUBLISHABLE =
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE)$|(?<!\.(test|fixture))\.(js|js\.map|d\.ts|css|svg|glb)$/;

/** Builds every package as it would be published, and checks it with publint and for stray files. */
export async function lintPackages(): Promise<boolean> {
  let clean = true;
  for (const item of publishedPackages()) {
    const pkgDir = stagePackage(item);
    const { messages, pkg } = await publint({ pkgDir, strict: true, pack: false, level: 'warning' });
    const strays = readdirSync(pkgDir, { recursive: true, encoding: 'utf8' }).filter(
      (file) => statSync(join(pkgDir, file)).isFile() && !PUBLISHABLE.test(file),
    );
    const problems = [
      ...messages.map((message) => formatMessage(message, pkg)),
      ...strays.map((file) => `${file} should not be published`),
    ];
    console.log(`${item.json.name}: ${problems.join('\n  ') || 'clean'}`);
    if (problems.length > 0) clean = false;
  }
  return clean;
}
