// Plain JavaScript with no imports from packages, because it runs before any are installed.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const stampFile = new URL('node_modules/.fourship-installed', root);
const REPORT_SECONDS = 20;

/**
 * Vite and its bundler need `require` to load ES modules, which Node 21 never had and 22 gained late.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @returns {string} What decides the installed packages: npm leaves out binaries for another Node or machine. */
function currentStamp() {
  const lockfile = readFileSync(new URL('package-lock.json', root));
  return [createHash('sha256').update(lockfile).digest('hex'), process.version, process.platform, process.arch].join(
    ' ',
  );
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
  if (!isSupportedNode(process.versions.node)) {
    console.error(`Fourship needs Node 20.19 or a later 20, or 22.12 or later, and this is ${process.versions.node}.`);
    process.exit(2);
  }
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === currentStamp()) return;
  console.error('Installing packages…');
  // Through a shell, because npm is a .cmd file on Windows. On Node 20, its warnings are only of packages that ask for
  // 22 and are tested here on 20. Each npm would save the lockfile in its own way.
  const npm = spawn('npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    env: { ...process.env, FOURSHIP_INSTALLING: '1' },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  let seconds = 0;
  const report = () => console.error(`Still installing (${(seconds += REPORT_SECONDS)} s)…`);
  const reporting = setInterval(report, REPORT_SECONDS * 1000);
  const [status] = await once(npm, 'exit');
  clearInterval(reporting);
  if (status !== 0) {
    console.error("Installing failed, as npm says above. It needs to reach npm's registry.");
    process.exit(status ?? 1);
  }
  markInstalled();
}
