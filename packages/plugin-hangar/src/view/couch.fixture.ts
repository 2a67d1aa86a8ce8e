import { couch, type CouchRequest, type DeviceKind } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import survival from '@fourship/plugin-survival/sim';
import { vi } from 'vitest';
import hangar from '../sim/index.ts';
import hangarView from './index.ts';

/** The hangar in a game whose players hold these devices. */
export async function startHangar(devices: (DeviceKind | undefined)[] = ['pad']) {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('location', new URL('https://example.test/'));
  const game = await startTestGame({ sim: [survival, hangar], view: [hangarView] });
  game.controls.seat(devices);

  function fly(request: Partial<CouchRequest>) {
    game.host.get(couch).start({ scenario: 'mission', ...request });
    return game.shell.driver!.run;
  }

  return { ...game, fly };
}
