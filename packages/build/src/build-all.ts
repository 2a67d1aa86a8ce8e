import { FourshipError, messageOf } from '@fourship/core/sim';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readBrand } from './brand/read-brand.ts';
import { checkRequirements } from './check-requirements.ts';
import { choosePlugins, type Choice } from './choose-plugins.ts';
import { installBuild, readRecord, REPORT_FILE, requireUsableFolder } from './output-folder.ts';
import type { Project } from './project.ts';

/** `npm run build`'s flags. */
export interface BuildOptions extends Choice {
  readonly out?: string;
  readonly server?: string;
}

/** Where a build is, what it holds, and whether it has only just been made. */
export interface Built {
  readonly out: string;
  readonly report: string;
  readonly fresh: boolean;
}

/** How a project's bundles get made, which lets a repository put a cache in front. */
export interface Bundler {
  /** Changes whenever anything that goes into a build does. */
  hashSources(): Promise<string>;
  /** Makes one variant with `bundle`, and says in which folder. */
  bundle(variant: string, options: BuildOptions): string | Promise<string>;
}

function serverFolder(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/?$/, '/');
  throw new FourshipError(`--server must be an http or https address, not ${JSON.stringify(address)}.`);
}

/** Writes `game/`, `console/` and `cli.js`, unless they are up to date. */
export async function buildProject(
  project: Project,
  { out: folder = 'dist', ...options }: BuildOptions,
  bundler: Bundler,
): Promise<Built> {
  const out = resolve(project.root, folder);
  const manifest = choosePlugins(project, options);
  const server = options.server === undefined ? undefined : serverFolder(options.server);
  // The brand's files may be anywhere, so no hash of the sources is sure to cover them.
  const branding = readBrand(project);
  const described = JSON.stringify({ manifest, server, branding }, (key, value: unknown) =>
    key === 'bytes' ? undefined : value,
  );
  const digest = createHash('sha256').update(described).digest('hex');
  // With a letter first, or Nx might read it as a number.
  const variant = `v${digest.slice(0, 12)}`;
  const [sources, last] = [await bundler.hashSources(), readRecord(out)];
  if (last.sources === sources && last.variant === variant) return { out, report: last.report ?? '', fresh: false };

  await checkRequirements(manifest);
  requireUsableFolder(project.root, out);
  console.error('Building the game, the console and the command…');
  let bundled: string;
  try {
    bundled = await bundler.bundle(variant, { ...options, server });
  } catch (error) {
    throw new FourshipError(`The build failed, and ${out} is as it was. ${messageOf(error)}`);
  }
  const report = readFileSync(join(bundled, REPORT_FILE), 'utf8');
  installBuild(project.root, bundled, out, { sources, variant, options, report });
  return { out, report, fresh: true };
}
