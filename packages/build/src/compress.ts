import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip, type BrotliOptions } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { isAwaited } from './first-downloads.ts';

/** Level 10 saves a twelfth and takes twenty times as long as 6, so it is kept for what every new player waits for. */
function brotliFor(file: Rolldown.OutputAsset | Rolldown.OutputChunk): BrotliOptions {
  return { params: { [constants.BROTLI_PARAM_QUALITY]: isAwaited(file) ? 10 : 6 } };
}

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
          await writeFile(join(dir, `${file.fileName}.br`), await promisify(brotliCompress)(content, brotliFor(file)));
        }),
      );
    },
  };
}
