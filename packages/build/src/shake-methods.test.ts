import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { shakeMethods } from './shake-methods.ts';

const FILES = {
  'engine.js': `
    /** Décor, so that bytes and characters differ: ∑ 🚀. */
    export class Mesh {
      called() { return 'has called' + this.helper(); }
      helper() { return 'has helper'; }
      unused() { return 'has unused' + this.onlyForUnused() + this.unused(); }
      onlyForUnused() { return 'has onlyForUnused'; }
      static unusedStatic() { return 'has unusedStatic'; }
      byText() { return 'has byText'; }
      byPath() { return 'has byPath'; }
      takenApart() { return 'has takenApart'; }
      later() { return 'has later'; }
      toString() { return 'has toString'; }
      get accessor() { return 'has accessor'; }
    }
    if (globalThis.extended) Mesh.prototype.unusedExtension = function () { return 'has unusedExtension'; };
    Mesh.prototype.extension = function () { return 'has extension'; };`,
  'main.js': `
    import { Mesh } from './engine.js';
    const mesh = new Mesh();
    const { takenApart } = mesh;
    class Own { own() { return 'has own'; } }
    globalThis.kept = [mesh.called(), mesh.extension(), 'byText', 'mesh.byPath', takenApart, Own];
    globalThis.load = () => import('./lazy.js');`,
  'lazy.js': 'export default (mesh) => mesh?.later();',
};

test('a library loses the methods that nothing names, and keeps those that any script could reach', async () => {
  const root = mkdtempSync(join(tmpdir(), 'fourship-shake-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  for (const [name, code] of Object.entries(FILES)) writeFileSync(join(root, name), code);
  const plugins = [shakeMethods(/engine\.js$/)];
  const config = { root, configFile: false, logLevel: 'silent', plugins, build: { write: false } };
  const { output } = (await build(config as never)) as Rolldown.RolldownOutput;
  const code = output.map((file) => (file.type === 'chunk' ? file.code : '')).join();

  expect(code.match(/(?<=has )\w+/g)?.join(' ')).toBe(
    'called helper byText byPath takenApart later toString accessor extension own',
  );
  // The statement after a method that has gone is not drawn into its `if`.
  expect(code).not.toMatch(/extended\s*(&&|\))[^;,]*prototype\.extension/);
});
