// Plain JavaScript with no imports from packages, because it runs before any are installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const stampFile = new URL('node_modules/.fourship-installed', root);

/** @returns {string} What the installed packages depend on: the lockfile, and Node's ABI for the SQLite driver. */
function currentStamp() {
  const lockfile = readFileSync(new URL('package-lock.json', root));
  return `${createHash('sha256').update(lockfile).digest('hex')} ${process.versions.modules}`;
}

/**
 * Notes that the installed packages match the lockfile.
 * @returns {void}
 */
export function markInstalled() {
  writeFileSync(stampFile, currentStamp());
}

/**
 * Installs the workspace's packages, unless they match the lockfile already.
 * @returns {void}
 */
export function installIfStale() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Fourship needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(2);
  }
  const stamp = existsSync(stampFile) ? readFileSync(stampFile, 'utf8') : undefined;
  if (stamp === currentStamp()) return;
  console.error('Installing packages. The SQLite driver compiles for a minute or two if it cannot be downloaded…');
  const verb = stamp?.endsWith(` ${process.versions.modules}`) ? 'install' : 'ci';
  // Through a shell, because npm is a .cmd file on Windows.
  const { status } = spawnSync(`npm ${verb} --include=dev --no-audit --no-fund`, {
    cwd: root,
    shell: true,
    env: { ...process.env, FOURSHIP_INSTALLING: '1' },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  markInstalled();
}
