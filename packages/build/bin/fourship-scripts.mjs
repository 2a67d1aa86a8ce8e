#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// A project's config and its own plugins are TypeScript.
register();
const { runScript } = await import('@fourship/build/main');
await runScript(process.argv.slice(2));
