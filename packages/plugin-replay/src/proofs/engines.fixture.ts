import { choosePlugins, fourshipModules } from '@fourship/build';
import { chromium } from '@playwright/test';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build, type Rolldown } from 'vite';
import { CHROMIUM_FLAGS, findChromium, findOnPath } from '../../../../tools/find-chromium.ts';
import { project } from '../../../../tools/project.ts';

interface Engine {
  name: string;
  /** Undefined when it is not installed. */
  path: string | undefined;
  install: string;
  /** Runs a script file, and resolves to what it printed. */
  run: (path: string, script: string) => Promise<string>;
}

const MACOS_JSC = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc';
const ifExists = (path: string) => (existsSync(path) ? path : undefined);

export async function inShell(path: string, script: string) {
  return (await promisify(execFile)(path, [script], { maxBuffer: 1 << 26 })).stdout;
}

async function inChromium(executablePath: string, script: string) {
  const browser = await chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS] });
  try {
    const page = await browser.newPage();
    return await page.evaluate<string>(`window.print = (text) => text; ${readFileSync(script, 'utf8')}`);
  } finally {
    await browser.close();
  }
}

/** The engines to compare with Node, slowest first. */
export const ENGINES: Engine[] = [
  {
    name: 'SpiderMonkey',
    path: findOnPath(['js102', 'js115', 'js128', 'js140', 'spidermonkey', 'spidermonkey.exe']),
    install: 'apt-get install libmozjs-102-dev',
    run: inShell,
  },
  {
    name: 'JavaScriptCore',
    path: findOnPath(['jsc']) ?? ifExists(MACOS_JSC),
    install: 'apt-get install libjavascriptcoregtk-4.0-bin',
    run: inShell,
  },
  {
    name: 'Chromium',
    path: ifExists(findChromium() ?? chromium.executablePath()),
    install: 'npx playwright install chromium',
    run: inChromium,
  },
];

/** One script that defines `Fourship.fly` and `Fourship.verify`, with the build's whole simulation. */
export async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL('in-engine.fixture.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [fourshipModules(choosePlugins(project))],
    // Minified as the game is, since that is the code whose arithmetic players get.
    build: { write: false, target: 'es2022', minify: true, lib: { entry, name: 'Fourship', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
