import { parse, readJsonFile, type FourshipError, type Schema } from '@fourship/core/sim';
import { formatBytes, t } from '../messages.ts';
import { refusal } from '../refusals.ts';

/** One version of a document. */
export interface DocumentVersion<T = unknown> {
  /** It is given the whole document, with its `format` and `version`. */
  readonly schema: Schema<T>;
  /** Makes this version from the one before it. Every version but the first has one. */
  readonly from?: (older: never) => object;
}

/** Something that is stored or exported, and must open in every later release. */
export interface DocumentSpec<T> {
  /** What it is, with its article: `msg('a profile')`. */
  readonly kind: string;
  /** What its `format` field says. Data that never leaves its own key in storage needs none. */
  readonly format?: string;
  readonly maxBytes: number;
  /** From version 1. Add to the end, and never change one that has been released. */
  readonly versions: readonly [...DocumentVersion[], DocumentVersion<T>];
}

/** A file that says how large it is before it is read, as a browser's `File` does. */
export interface SizedFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/**
 * Reads any version of a document as the newest, or throws one sentence that names `what` and the cause. Its code is
 * `too-large`, `other-format`, `newer-version`, or one of core's for data that is damaged.
 */
export interface DocumentType<T> {
  readonly kind: string;
  /** The newest. */
  readonly version: number;
  readonly maxBytes: number;
  read(data: unknown, what: string): T;
  /** Reads a JSON file, once its size has passed. */
  readFile(file: SizedFile): Promise<T>;
  /** Reads data whose version is kept beside it, as in a binary file's header. */
  upgrade(version: number, data: unknown, what: string): T;
  checkVersion(version: number, what: string): void;
  checkSize(bytes: number, what: string): void;
  /** What to store: the value, with the format and the newest version. */
  write(value: T): T & { readonly version: number };
  /** The text of an exported file. */
  writeFile(value: T): string;
}

/** Declares a stored or exported format. */
export function defineDocument<T extends object>({
  kind,
  format,
  maxBytes,
  versions,
}: DocumentSpec<T>): DocumentType<T> {
  const stampOf = (version: number): { version: number } => ({ ...(format !== undefined && { format }), version });
  const foreign = (what: string): FourshipError =>
    refusal('other-format', '{what} is not {kind}.', { what, kind: t(kind) });

  const type: DocumentType<T> = {
    kind,
    maxBytes,
    version: versions.length,
    read(data, what) {
      const header = (data ?? {}) as { format?: unknown; version?: unknown };
      if (typeof data !== 'object' || (format !== undefined && header.format !== format)) throw foreign(what);
      return type.upgrade(typeof header.version === 'number' ? header.version : NaN, data, what);
    },
    async readFile(file) {
      const what = `"${file.name}"`;
      type.checkSize(file.size, what);
      return type.read(readJsonFile(new Uint8Array(await file.arrayBuffer()), what), what);
    },
    upgrade(version, data, what) {
      type.checkVersion(version, what);
      let value = parse(versions[version - 1].schema, data, what);
      for (const [older, { schema, from }] of [...versions.entries()].slice(version)) {
        value = parse(schema, { ...(from?.(value as never) ?? (value as object)), ...stampOf(older + 1) }, what);
      }
      return value as T;
    },
    checkVersion(version, what) {
      if (version > type.version) {
        throw refusal(
          'newer-version',
          '{what} is from a newer release (format {version}; this one reads {newest}): update the game.',
          { what, version, newest: type.version },
        );
      }
      if (Number.isInteger(version) && version >= 1) return;
      throw refusal('invalid-data', '{what} is damaged: it does not say which version it is.', {
        what,
        field: 'version',
      });
    },
    checkSize(bytes, what) {
      if (bytes <= maxBytes) return;
      const values = { what, kind: t(kind), limit: formatBytes(maxBytes) };
      throw refusal('too-large', '{what} is too large to be {kind}: the limit is {limit}.', values);
    },
    // Twice, so that the stamp leads a file, where openers look for it, and still replaces the value's own.
    write: (value) => ({ ...stampOf(type.version), ...value, ...stampOf(type.version) }),
    writeFile: (value) => `${JSON.stringify(type.write(value), undefined, 2)}\n`,
  };
  return type;
}
