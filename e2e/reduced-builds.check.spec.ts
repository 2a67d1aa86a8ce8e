import { temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { allCode, buildWith } from './support/builds.ts';
import { publish, readRoute } from './support/console.ts';
import { expectToFly } from './support/flying.ts';
import { openGame, screenReady, waitForState } from './support/game.ts';
import { findOnTitle } from './support/menus.ts';
import { DIST, fourship, startServer, TOKEN, type TestServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

/** What each optional plugin leaves in a build: text in its code and its libraries', a menu entry, a route. */
const TRACES: Record<string, { code: string[]; menu?: string; route?: string }> = {
  'coop-tether': { code: ['CoopTether.'] },
  camera: { code: ['Camera.MIN_ZOOM'] },
  hud: { code: ['boss-bar'] },
  replay: { code: ['fsreplay'], menu: 'Replays' },
  share: { code: ['fourship-link'], menu: 'Shared links', route: '/api/links' },
  netplay: { code: ['room-code', 'colyseus'], menu: 'Online', route: '/api/rooms' },
  hotseat: { code: ['handoff', 'Hotseat.'], menu: 'Hotseat' },
  'phone-pads': { code: ['pad-link', 'fourship_pad_sockets'] },
  liveops: { code: ['ofrep', 'uplot'], route: '/api/tunables' },
  hangar: { code: ['hangar/profile'], menu: 'Shop' },
  career: { code: ['career.goals'] },
  sectors: { code: ['sectors.sectors'] },
  arsenal: { code: ['Longbow'] },
  relics: { code: ['Relics.WEIGHT'] },
  links: { code: ['Links.REACH'] },
  pings: { code: ['pings.wheels'] },
  objectives: { code: ['objectives.quest'] },
  debrief: { code: ['debrief.course'] },
  boards: { code: ['boards/outbox/', 'workerpool'], menu: 'Boards' },
  heat: { code: ['heat.levels'] },
  access: { code: ['access.state'] },
};
const OPTIONAL = Object.keys(TRACES);
/** A build takes a while, so plugins go in groups, chosen to part those that meet. */
const GROUPS = [
  ['coop-tether', 'hud', 'netplay', 'hangar'],
  ['camera', 'replay', 'hotseat', 'liveops'],
  ['sectors', 'relics', 'heat', 'career', 'phone-pads', 'access'],
  ['arsenal', 'links', 'pings', 'objectives', 'debrief', 'share', 'boards'],
];
const signed = { headers: { authorization: `Bearer ${TOKEN}` } };

const builds = [
  { flags: [], off: [] },
  ...[...OPTIONAL.filter((id) => !GROUPS.flat().includes(id)).map((id) => [id]), ...GROUPS].map((off) => ({
    flags: ['--without', off.join()],
    off,
  })),
  { flags: ['--preset', 'minimal'], off: OPTIONAL },
];

for (const { flags, off } of builds) {
  test(`a build with ${flags.join(' ') || 'everything'} holds only its plugins, and plays`, async ({ page }) => {
    const { dist, report, remove } = buildWith(...flags);
    const server = await startServer({ dist });
    try {
      const code = allCode(dist);
      const listed = JSON.parse(fourship(['plugins', '--json'], { dist }).stdout).map(({ id }: { id: string }) => id);
      await openGame(page, '', server.url);
      await screenReady(page);
      for (const [id, { code: texts, menu, route }] of Object.entries(TRACES)) {
        const on = !off.includes(id);
        expect(listed.includes(id), id).toBe(on);
        expect(new RegExp(`^  ${id} .* [\\d.]+ kB$`, 'm').test(report), `${id} in the report`).toBe(on);
        for (const text of texts) expect(code.includes(text), `"${text}" in the code`).toBe(on);
        if (menu) await expect(await findOnTitle(page, menu)).toHaveCount(Number(on));
        if (route) expect((await fetch(server.url + route, signed)).status, route).toBe(on ? 200 : 404);
      }
      // It is there only once the server has answered, with rooms or without them.
      const padLink = page.locator('[data-screen=title]').getByTestId('pad-link');
      await expect(padLink).toHaveCount(Number(!off.includes('phone-pads')));

      await openGame(page, 'mode=mission&seed=1&bots=1&effects=off', server.url);
      await expectToFly(page);
      const { camera, pilots } = await waitForState(page, ({ enemies }) => enemies > 0);
      expect(Math.hypot(camera.x - pilots[0].x, camera.y - pilots[0].y)).toBeLessThan(360);
    } finally {
      await server.stop();
      remove();
    }
  });
}

test("a minimal build opens a full build's data and leaves it whole", async () => {
  const [minimal, data] = [buildWith('--preset', 'minimal'), temporaryFolder()];
  const values = { 'CoopTether.TETHER_DAMP': 0.2 };
  async function serving<T>(dist: string, use: (server: TestServer) => Promise<T>) {
    const server = await startServer({ dist, data: data.folder });
    return use(server).finally(() => server.stop());
  }
  await serving(DIST, (server) => publish(server, values, 'Tighter'));
  expect(await serving(minimal.dist, (server) => readRoute(server, '/healthz'))).toEqual({ status: 'ok' });
  const [latest] = await serving(DIST, (server) => readRoute(server, '/api/tunables/history'));
  expect(latest).toMatchObject({ values, note: 'Tighter' });
  minimal.remove();
  data.remove();
});
