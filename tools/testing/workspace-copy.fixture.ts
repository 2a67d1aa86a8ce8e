import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../paths.ts';
import { npm, output } from '../run-program.ts';

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'fourship ')));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** The environment of a person's own terminal, without what the npm script that runs the tests has added. */
export function plainEnvironment() {
  const inherited = /^(npm_(command|lifecycle|package|config_(local_)?prefix)|NX_|VITEST|NODE_ENV$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}

/** A git repository with this working tree's files, and nothing installed. */
export function copySources() {
  const copy = temporaryFolder();
  const files = output(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy.folder, file));
  const git = (...args: string[]) =>
    output(['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd: copy.folder });
  git('init', '--quiet', '--initial-branch', 'main');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Copy');
  return { ...copy, git };
}

/** A copy of the workspace that is ready to use. It borrows the installed libraries, which saves minutes. */
export function copyWorkspace() {
  const copy = copySources();
  const at = (...path: string[]) => join(copy.folder, ...path);
  const link = (target: string, path: string) => {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) symlinkSync(target, path, 'junction');
  };

  /** What `npm install` does for the workspace's own packages. */
  function linkPackages() {
    for (const parent of ['packages', 'apps', 'examples']) {
      for (const name of readdirSync(at(parent)).filter((entry) => existsSync(at(parent, entry, 'package.json')))) {
        link(
          at(parent, name),
          at('node_modules', JSON.parse(readFileSync(at(parent, name, 'package.json'), 'utf8')).name),
        );
        const nested = join(parent, name, 'node_modules');
        if (existsSync(join(ROOT, nested))) link(join(ROOT, nested), at(nested));
      }
    }
  }

  linkPackages();
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    if (name === '.bin' || !name.startsWith('.')) link(join(ROOT, 'node_modules', name), at('node_modules', name));
  }
  const options = { cwd: copy.folder, env: plainEnvironment() };
  output(
    [process.execPath, '--input-type=module', '-e', '(await import("./tools/bin/install.mjs")).markInstalled()'],
    options,
  );
  return {
    ...copy,
    at,
    linkPackages,
    npm: (...args: string[]) => output(npm(...args), options),
    edit(file: string, from: string | RegExp, to: string) {
      const before = readFileSync(at(file), 'utf8');
      if (before.replace(from, to) === before) throw new Error(`${file} does not hold ${from}.`);
      writeFileSync(at(file), before.replace(from, to));
    },
  };
}
