import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Brotli's top level takes twenty times as long for a few per cent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** Writes `.br` and `.gz` beside each asset that is worth it, for the server to send as they are. */
export function compressAssets(): Plugin {
  return {
    name: 'fourship:compress',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) =>
        /^assets\/.*\.(js|css|svg|json|glb)$/.test(fileName),
      );
      await Promise.all(
        files.map(async (file) => {
          const content = file.type === 'chunk' ? file.code : file.source;
          if (content.length < 1000) return;
          await writeFile(join(dir, `${file.fileName}.gz`), await promisify(gzip)(content, { level: 9 }));
          await writeFile(join(dir, `${file.fileName}.br`), await promisify(brotliCompress)(content, BROTLI));
        }),
      );
    },
  };
}
