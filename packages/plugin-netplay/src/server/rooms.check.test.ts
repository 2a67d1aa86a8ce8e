import { temporaryFolder } from '@fourship/kit/testing/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { agree, enter, until } from '../testing/clients.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';

test('a run outlives a restart of the server, and its players come back by themselves', async () => {
  const data = temporaryFolder();
  const first = await serveRooms({ data });
  const ada = await enter(first.url);
  ada.start();
  await agree(ada);
  await first.stop();
  const before = ada.mirror!;
  await serveRooms({ data, port: first.port });
  await until(() => ada.mirror !== before);
  expect(ada.mirror!.run.setup.seed).toBe(before.run.setup.seed);
  expect(ada.mirror!.run.tick).toBeGreaterThanOrEqual(before.run.tick);
  await agree(ada);
});

test("a run goes on when the machine's clock is put back", async () => {
  const { now } = Date;
  let shift = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + shift);
  onTestFinished(() => void vi.restoreAllMocks());
  const ada = await enter((await serveRooms()).url);
  ada.start();
  await agree(ada);
  shift = -3_600_000;
  const { tick } = ada.mirror!.run;
  await until(() => ada.mirror!.run.tick > tick + 90);
});
