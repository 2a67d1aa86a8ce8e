import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths.ts';

const EMIT = { noEmit: false, noCheck: true, declaration: true, sourceMap: true, inlineSources: true };

/** The compiler rewrites the extensions of imports, but not in a worker's address, nor inside an `export default`. */
function pointAtBuild(code: string): string {
  return code
    .replace(/(new URL\(['"]\.[^'"]*)\.ts(['"], import\.meta\.url)/g, '$1.js$2')
    .replace(/(\bimport\((?:\/\*.*?\*\/ ?)?['"]\.[^'"]*)\.tsx?(['"]\))/g, '$1.js$2');
}

/** Compiles each folder's `src/` into its `dist/lib/`. One program for them all reads the libraries' types only once. */
export function compilePackages(folders: readonly string[]): void {
  const sources = folders.map((folder) => join(folder, 'src', sep));
  const config = {
    extends: './tsconfig.base.json',
    compilerOptions: EMIT,
    include: ['tools/virtual-modules.d.ts', ...sources.map((source) => relative(ROOT, source))],
    exclude: ['**/*.test.*', '**/*.fixture.*'],
  };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(fileNames, options);
  for (const name of fileNames) {
    const source = sources.find((folder) => join(name).startsWith(folder));
    if (source === undefined) continue;
    const { diagnostics } = program.emit(program.getSourceFile(name), (emitted, text) => {
      const file = join(source, '../dist/lib', relative(source, emitted));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, file.endsWith('.js') ? pointAtBuild(text) : text);
    });
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
