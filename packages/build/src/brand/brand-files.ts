import { FourshipError } from '@fourship/core/sim';
import { CONFIG_FILE } from '@fourship/project';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join, resolve } from 'node:path';

/** A file that the brand adds to a site. */
export interface Asset {
  /** From the site's root. It changes whenever the bytes do. */
  readonly path: string;
  readonly type: string;
  readonly bytes: Buffer;
}

/** A format, and how a file of it begins. */
export interface Format {
  readonly type: string;
  readonly head: RegExp;
}

/** Players download each of these, so a photograph chosen by mistake is refused. */
const MAX_MEGABYTES = 5;

/** An asset with its bytes' hash in its name, which `file` gives as `icon.svg`. */
export function assetOf(file: string, type: string, content: Buffer | string): Asset {
  const bytes = Buffer.from(content);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return { path: `assets/${file.replace('.', `-${hash}.`)}`, type, bytes };
}

function readFromProject(root: string, path: string): Buffer | undefined {
  const places = [() => resolve(root, path), () => createRequire(join(root, CONFIG_FILE)).resolve(path)];
  for (const place of places) {
    try {
      return readFileSync(place());
    } catch {
      // It may be in the next place.
    }
  }
  return undefined;
}

/** Reads the file that a field of the brand names, from beside the config or from an installed package. */
export function readAsset(root: string, field: string, path: string, formats: Readonly<Record<string, Format>>): Asset {
  const refuse = (reason: string): never => {
    throw new FourshipError(`${CONFIG_FILE} is not valid at brand.${field}: "${path}" ${reason}.`);
  };
  const ending = extname(path).toLowerCase();
  if (/^[a-z]+:\/\//i.test(path)) refuse('is an address, and the game fetches nothing from elsewhere: save the file');
  if (!Object.hasOwn(formats, ending)) refuse(`must end in one of ${Object.keys(formats).join(', ')}`);
  const bytes = readFromProject(root, path) ?? refuse('is no file beside the config or in an installed package');
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) refuse(`is larger than ${MAX_MEGABYTES} MB`);
  const { type, head } = formats[ending];
  if (!head.test(bytes.toString('latin1'))) refuse(`is not a ${ending} file, whatever its name says`);
  return assetOf(field.replace('.', '-') + ending, type, bytes);
}
