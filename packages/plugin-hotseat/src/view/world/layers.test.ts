import { createRun, type Host } from '@fourship/core/sim';
import { couch, type Layer } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import survivalView from '@fourship/plugin-survival/view';
import { expect, test } from 'vitest';
import { openedMatch, plugins } from '../../sim/match/match.fixture.ts';
import { nextTurn } from '../../sim/match/match.ts';
import { sortieSetup } from '../../sim/match/sortie.ts';
import createSectorLayer from './sector-layer.ts';
import createSoundLayer from './sound-layer.ts';

async function showSortie(createLayer: (host: Host) => Layer) {
  const match = openedMatch({ tunables: { SORTIE_SECONDS: 3 } });
  const run = createRun(plugins, sortieSetup(match, nextTurn(match)!));
  const game = await startStagedGame({ sim: plugins, view: [survivalView] });
  const layer = createLayer(game.host);
  game.host.get(couch).takeOver(run);
  game.shell.show(layer);
  return { ...game, run, layer };
}

test('the landmarks are painted over the fog, and neither is left for the next seat', async () => {
  const { shell, stage, run, layer } = await showSortie(createSectorLayer);
  [stage.pose.x, stage.pose.y] = [run.pilots.present[0].x, run.pilots.present[0].y];
  shell.advance(1);
  expect(stage.drawn().map(({ name }) => name)).toEqual(['fog', 'lines']);
  layer.hide!();
  expect(stage.drawn()).toEqual([]);
});

test('the last seconds of a sortie tick, and no sound reaches the next seat', async () => {
  const { shell, heard, layer } = await showSortie(createSoundLayer);
  shell.advance(121);
  expect(heard).toHaveLength(2);
  layer.hide!();
  shell.advance(60);
  expect(heard.map(({ stopped }) => stopped).slice(1)).toEqual([true]);
});
