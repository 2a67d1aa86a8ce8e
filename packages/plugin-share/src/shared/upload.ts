import { ByteReader, ByteWriter } from '@fourship/core/sim';
import { formatBytes, refusal, t } from '@fourship/kit/sim';
import { LINK_FILES, linkDocument, MAX_FILE_BYTES, type Link, type LinkFile } from './link.ts';

/** All that makes a link. A file that it lacks is empty. */
export interface Upload {
  readonly link: Link;
  readonly files: Readonly<Record<LinkFile, Uint8Array>>;
}

/** The largest upload. */
export const MAX_UPLOAD_BYTES: number = LINK_FILES.reduce(
  (sum, name) => sum + MAX_FILE_BYTES[name],
  linkDocument.maxBytes,
);

/** The link's document, then each file after its length. A replay that is too large is refused before it is sent. */
export function writeUpload({ link, files }: Upload): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter().json(linkDocument.write(link));
  for (const name of LINK_FILES) writer.varint(checkSize(name, files[name].length)).bytes(files[name]);
  return writer.finish();
}

/** Reads what `writeUpload` wrote, or throws one sentence. */
export function readUploaded(bytes: Uint8Array): Upload {
  const what = t('The link');
  const reader = new ByteReader(bytes, what);
  const link = linkDocument.read(reader.json(), what);
  const [replay, moment, picture] = LINK_FILES.map((name) => reader.bytes(checkSize(name, reader.varint())));
  if (reader.remaining > 0) reader.fail('something follows its end');
  return { link, files: { replay, moment, picture } };
}

function checkSize(name: LinkFile, bytes: number): number {
  if (bytes <= MAX_FILE_BYTES[name]) return bytes;
  throw refusal('too-large', 'This run is too large for a link: it takes {size}, and the limit is {limit}.', {
    size: formatBytes(bytes),
    limit: formatBytes(MAX_FILE_BYTES[name]),
  });
}
