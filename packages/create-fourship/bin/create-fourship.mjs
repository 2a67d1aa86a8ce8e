#!/usr/bin/env node
import { runCreateCommand } from '@fourship/project';

process.exitCode = await runCreateCommand(process.argv.slice(2));
