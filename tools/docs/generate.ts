import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type ts from 'typescript';
import { publicEntries } from '../api/reference.ts';
import { DOCS } from './contents.ts';
import { loadGame } from './game.ts';
import { render } from './markdown.ts';
import { columnsPage } from './pages/columns.ts';
import { enemiesPage } from './pages/enemies.ts';
import { flagsPage } from './pages/flags.ts';
import { gearPage } from './pages/gear.ts';
import { goalsPage } from './pages/goals.ts';
import { seamsPage } from './pages/seams.ts';
import { tunablesPage } from './pages/tunables.ts';

/** Makes each page that the code can give, and returns those that were out of date. */
export async function generatePages(program: ts.Program, { write }: { write: boolean }): Promise<string[]> {
  const game = await loadGame();
  const pages = [
    gearPage(game),
    enemiesPage(game),
    goalsPage(game),
    tunablesPage(game),
    await flagsPage(game),
    columnsPage(game, program),
    seamsPage(publicEntries(), program),
  ];
  const stale: string[] = [];
  for (const page of pages) {
    const file = join(DOCS, page.path);
    const text = await format(render(page), { ...(await resolveConfig(file)), parser: 'markdown' });
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    stale.push(page.path);
    if (write) writeFileSync(file, text);
  }
  return stale;
}
