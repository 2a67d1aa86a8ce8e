import { tablesOf } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { settingValues } from '@fourship/kit/view';
import { friendlyEffects, hulls, summonCommand, weapons } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import survivalView from '@fourship/plugin-survival/view';
import { expect, test } from 'vitest';
import arsenal from '../sim/index.ts';
import { HULL_ART } from './art/hulls.ts';
import view from './index.ts';
import { ROW_SOUNDS } from './sounds.ts';
import { WEAPON_ART } from './art/weapons.ts';

test('every hull and weapon has a picture and a sound that no other has', () => {
  const [before, after] = [tablesOf([survival]), tablesOf([survival, arsenal])];
  const rows = [hulls, weapons].flatMap(({ key }) => after.get(key).slice(before.get(key).length));
  const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size;
  const roots = rows.filter(({ evolves }) => !evolves);
  expect(distinct(rows.map(({ id }) => ({ ...HULL_ART, ...WEAPON_ART })[id].drawing))).toBe(30);
  expect(distinct(roots.map(({ id }) => ROW_SOUNDS[id].fire ?? ROW_SOUNDS[id].warp))).toBe(18);
});

async function startPractice() {
  const game = await startStagedGame({ sim: [survival, arsenal], view: [survivalView, view] });
  game.controls.seat(['keyboard']);
  game.host.get(couch).start({ scenario: 'practice', tunables: { 'Weapon.DRONES': 0 } });
  await game.showWorld();
  return game;
}

test('a sabre’s slash is drawn and heard, and then fades', async () => {
  const game = await startPractice();
  const { driver } = game.shell;
  const slashes = () => game.stage.instancesOf('rings').filter((ring) => ring[2] === 140).length;
  driver.send(summonCommand.create({ what: 'weapon', id: 'sabre' }, 0));
  game.shell.advance(3);
  expect(slashes()).toBe(0);
  game.controls.inputs[0] = { aimX: 127 };
  game.shell.advance(3);
  expect([slashes(), game.soundingsOf(ROW_SOUNDS.sabre.fire).length]).toEqual([1, 1]);
  game.shell.advance(20);
  expect(slashes()).toBe(0);
});

test('the setting for friendly effects dims a slash', async () => {
  async function lightOfSlash(strength: number) {
    const game = await startPractice();
    game.host.get(settingValues).set(friendlyEffects, strength);
    game.shell.driver.send(summonCommand.create({ what: 'weapon', id: 'sabre' }, 0));
    game.controls.inputs[0] = { aimX: 127 };
    game.shell.advance(3);
    return game.stage.instancesOf('rings').find((ring) => ring[2] === 140)[7];
  }
  expect((await lightOfSlash(0.2)) / (await lightOfSlash(1))).toBeCloseTo(0.2);
});
