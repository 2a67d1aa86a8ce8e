import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './paths.ts';

const SURVIVAL_WORDS =
  /\b(warp(s|ed|ing)?|decoys?|reviv(e[sd]?|ing)|weapons?|kills?|hulls?|enem(y|ies)|boss(es)?|gems?|survival|level.ups?|tether\w*)\b/gi;

/** `peakEnemies` and `MAX_KILLS` count too. */
const findWords = (source: string) => source.replace(/([a-z])([A-Z])|_/g, '$1 $2').match(SURVIVAL_WORDS) ?? [];

test('a word is found in a name, a class and a sentence, and not inside another word', () => {
  expect(findWords('peakEnemies; MAX_KILLS; .touch-warp; // A level-up takes skill')).toEqual([
    'Enemies',
    'KILLS',
    'warp',
    'level-up',
  ]);
});

test("the apps use none of survival's words, but for released names in compat.ts", () => {
  const sources = readdirSync(join(ROOT, 'apps'))
    .flatMap((app) =>
      readdirSync(join(ROOT, 'apps', app, 'src'), { recursive: true }).map((name) => join('apps', app, 'src', name)),
    )
    .filter((file) => /(?<!\.test|\.fixture|compat)\.(tsx?|css)$/.test(file));
  expect(sources.length).toBeGreaterThan(50);
  const found = sources.flatMap((file) =>
    findWords(readFileSync(join(ROOT, file), 'utf8')).map((word) => `${file}: ${word}`),
  );
  expect(found).toEqual([]);
});
