import { defineServerPlugin } from '@fourship/core/server';
import { reportOption } from './balance/report-option.ts';
import { hullCommand } from './hull-command.ts';

export default defineServerPlugin({ id: 'survival', provides: [hullCommand, reportOption] });
