#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const dist = new URL('../../dist/', import.meta.url);

// A checkout builds first. An installed package has only the build.
if (existsSync(new URL('../tasks', import.meta.url))) {
  await (await import('./install.mjs')).installIfStale();
  const { hashBuildSources, readRecord } = await import('./build-record.mjs');
  if (readRecord(fileURLToPath(dist)).sources !== (await hashBuildSources())) {
    await (await import('./run-task.mjs')).runTask('ensure-built', []);
  }
} else if (!existsSync(dist)) {
  console.error('Fourship was installed from git without being built: install it again without --ignore-scripts.');
  process.exit(2);
}
await import(new URL('cli.js', dist).href);
