import { afterEach, expect, test, vi } from 'vitest';
import { record } from '../sim/flights.fixture.ts';
import openFile from './open-file.ts';
import { openTab } from './tab.fixture.ts';
import { Viewer } from './viewer/viewer.ts';

afterEach(() => void vi.unstubAllGlobals());

test.each([true, false])('a dropped replay asks before it ends a run, and the answer is %s', async (agreed) => {
  const { host, shell, start } = await openTab();
  const { driver } = start().fly(5);
  const opening = openFile(host, new File([record({ ticks: 5 }).file], 'run.fsreplay'));
  await vi.waitUntil(() => shell.question);
  expect(shell.driver).toBe(driver);
  shell.answer(agreed);
  await opening;
  expect(shell.driver).toEqual(agreed ? expect.any(Viewer) : driver);
  shell.quit();
});

test('a bad file is refused with no question asked', async () => {
  const { host, shell, start } = await openTab();
  const { driver, end } = start().fly(5);
  await expect(openFile(host, new File(['{"ticks":[[1]]}'], 'bad.json'))).rejects.toMatchObject({ code: 'bad-row' });
  expect([shell.question, shell.driver]).toEqual([undefined, driver]);
  end();
});
