#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// A project's config and its own plugins are TypeScript.
register();
const { runFourship } = await import('@fourship/build/main');
await runFourship(process.argv.slice(2));
