#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout builds first. An installed package has only the build.
if (existsSync(new URL('../tasks', import.meta.url))) {
  const { runTask } = await import('./run-task.mjs');
  await runTask('ensure-built', []);
}
await import(new URL('../../dist/cli.js', import.meta.url).href);
