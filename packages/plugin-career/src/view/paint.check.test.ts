import { couch, outfitters, PILOT_COLOURS } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import survival from '@fourship/plugin-survival/sim';
import survivalView from '@fourship/plugin-survival/view';
import { expect, test } from 'vitest';
import career from '../sim/index.ts';
import careerView from './index.ts';

const EMBER = { coat: [1, 0x9a / 255, 0x3c / 255], trim: [1, 0xe0 / 255, 0x8a / 255] };

/** The colour of each hull that is drawn, when P1 brings a paint. */
async function coloursDrawn(paint: string, devices: string[]) {
  const provides = [outfitters.fill((_host, player) => (player === 0 ? { paint } : {}))];
  const game = await startStagedGame({ sim: [survival, career], view: [survivalView, careerView], provides });
  game.controls.seat(devices);
  game.host.get(couch).start({ scenario: 'practice' });
  await game.showWorld();
  game.shell.advance(2);
  return game.stage.instancesOf('solids').map((instance) => instance.slice(4, 7));
}

const near = (colours) => colours.map((colour) => colour.map((part) => expect.closeTo(part)));

test('a lone ship wears its coat and its trim', async () => {
  expect(await coloursDrawn('ember', ['pad'])).toEqual(near([EMBER.coat, EMBER.trim]));
});

test('in a crew, the coat shows inside the pilot’s own colour', async () => {
  expect(await coloursDrawn('ember', ['pad', 'pad'])).toEqual(near([PILOT_COLOURS[0], EMBER.coat, PILOT_COLOURS[1]]));
});

test('a paint that the build lacks is bare metal', async () => {
  expect(await coloursDrawn('of-another-plugin', ['pad'])).toHaveLength(1);
});
