import { defineServerPlugin } from '@fourship/core/server';
import { reportOption } from './balance/report-option.ts';
import { hullCommand } from './hull-command.ts';

export default defineServerPlugin({ id: 'survival', core: { min: 2 }, provides: [hullCommand, reportOption] });
