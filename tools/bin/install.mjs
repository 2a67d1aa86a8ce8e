// Plain JavaScript with no imports from packages, because it runs before any are installed.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const stampFile = new URL('node_modules/.fourship-installed', root);
const REPORT_SECONDS = 20;

/** @returns {boolean} Whether node-gyp has begun on the SQLite driver, and not yet finished. */
function isCompiling() {
  const has = (/** @type {string} */ file) => existsSync(new URL(`node_modules/better-sqlite3/build/${file}`, root));
  return has('config.gypi') && !has('Release/better_sqlite3.node');
}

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
 * @returns {Promise<void>}
 */
export async function installIfStale() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Fourship needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(2);
  }
  const stamp = existsSync(stampFile) ? readFileSync(stampFile, 'utf8') : undefined;
  if (stamp === currentStamp()) return;
  console.error('Installing packages. The SQLite driver compiles for a minute or two if it cannot be downloaded…');
  const verb = stamp?.endsWith(` ${process.versions.modules}`) ? 'install' : 'ci';
  // Through a shell, because npm is a .cmd file on Windows. On Node 20, its warnings are only of packages that ask for
  // 22 and are tested here on 20.
  const npm = spawn(`npm ${verb} --include=dev --no-audit --no-fund --loglevel=error`, {
    cwd: root,
    shell: true,
    // node-gyp compiles on one core unless it is told otherwise.
    env: { JOBS: 'max', ...process.env, FOURSHIP_INSTALLING: '1' },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  let seconds = 0;
  const reporting = setInterval(
    () =>
      console.error(
        `${isCompiling() ? 'Compiling the SQLite driver' : 'Still installing'} (${(seconds += REPORT_SECONDS)} s)…`,
      ),
    REPORT_SECONDS * 1000,
  );
  const [status] = await once(npm, 'exit');
  clearInterval(reporting);
  if (status !== 0) {
    console.error(
      'Installing failed, as npm says above. It needs the network, and Python and a C++ compiler where the SQLite driver cannot be downloaded.',
    );
    process.exit(status ?? 1);
  }
  markInstalled();
}
