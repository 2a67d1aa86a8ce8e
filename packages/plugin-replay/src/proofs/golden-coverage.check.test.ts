import { createRun, createSetup, type Run } from '@fourship/core/sim';
import {
  bossPhased,
  enemyKinds,
  field,
  fired,
  hulls,
  passives,
  perkKinds,
  reacted,
  reactions,
  weapons,
} from '@fourship/plugin-survival/contract';
import { readFileSync } from 'node:fs';
import plugins from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { readReplay } from '../sim/read-replay.ts';
import { createVerifier } from '../sim/verifier.ts';
import { goldenFile, readLedger } from './golden.fixture.ts';

/** What this tick put to use, as `kind id`. */
function usedBy(run: Run): string[] {
  const { enemies, readout } = run.get(field);
  const logged = (type) => Array.from({ length: run.events(type).count }, (_, at) => run.events(type).at(at));
  const idOf = (table, index: number) => run.content(table)[index]?.id;
  const readouts = run.pilots.live().map(({ slot }) => readout(slot));
  return [
    ...logged(fired).map(({ weapon }) => `${weapons.key} ${idOf(weapons, weapon)}`),
    ...logged(reacted).map(({ reaction }) => `${reactions.key} ${idOf(reactions, reaction)}`),
    ...logged(bossPhased).map(({ kind, phase }) => `${idOf(enemyKinds, kind)} phase ${phase}`),
    ...[...new Set(enemies.kind.subarray(0, enemies.count))].map(
      (kind) => `${enemyKinds.key} ${idOf(enemyKinds, kind)}`,
    ),
    ...readouts.map(({ hull }) => `${hulls.key} ${hull.id}`),
    ...readouts.flatMap((each) => each.perks.map(({ row, kind }) => `${kind.table.key} ${row.id}`)),
    `sectors.sectors ${run.get(field).arena.sector}`,
    ...readouts.flatMap((each) => each.passives.map(({ row }) => `${passives.key} ${row.id}`)),
  ];
}

test('between them, the golden replays fire every weapon, meet every enemy and use every other row and revision', () => {
  const used = new Set<string>();
  for (const name of Object.keys(readLedger())) {
    const verifier = createVerifier(plugins, readReplay(plugins, readFileSync(goldenFile(name)), name));
    const { setup } = verifier.run;
    used.add(`scenario ${setup.scenario}`);
    for (const [id, revision] of Object.entries(setup.plugins)) used.add(`${id} revision ${revision}`);
    while (verifier.step()) for (const thing of usedBy(verifier.run)) used.add(thing);
  }

  const setups = plugins.flatMap(({ scenarios = [] }) =>
    scenarios.map(({ id }) => createSetup(plugins, { seed: 1, scenario: id })),
  );
  const perks = createRun(plugins, setups[0])
    .all(perkKinds)
    .map(({ table }) => table);
  const wanted = setups.flatMap(({ scenario, content, plugins: revisions }) => [
    `scenario ${scenario}`,
    ...Object.entries(revisions).map(([id, revision]) => `${id} revision ${revision}`),
    ...[weapons, enemyKinds, hulls, passives, reactions, ...perks, { key: 'sectors.sectors' }].flatMap(({ key }) =>
      content[key].map(({ id }) => `${key} ${id}`),
    ),
    ...content[enemyKinds.key].flatMap(({ id, phases = 0 }) =>
      Array.from({ length: phases }, (_, phase) => `${id} phase ${phase}`),
    ),
  ]);
  expect([...new Set(wanted)].filter((thing) => !used.has(thing))).toEqual([]);
});
