import { api } from '@fourship/core/console';
import { build, createHost, FourshipError, type TunableValues } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { serveLiveops } from '../../server/liveops.fixture.ts';
import { toy, TUNABLES } from '../../shared/toy.fixture.ts';
import { withLocalStorage } from './browser.fixture.ts';
import { edit, isBehind } from './draft.ts';
import { createEditor } from './editor.ts';

/** A console on a real server, over a link that can lose the answers to publishes. */
async function openConsole(server?: Awaited<ReturnType<typeof serveLiveops>>) {
  if (!server) withLocalStorage();
  server ??= await serveLiveops();
  const link = { losesAnswers: false };
  const fetch = async (path: string, init?: RequestInit) => {
    const answer = await server.signed(`/${path}`, init);
    if (link.losesAnswers && init?.method === 'PUT') throw new FourshipError('The server does not answer.');
    return answer;
  };
  const editor = createEditor(
    createHost([], [api.provide(() => ({ fetch })), build.provide(() => ({ manifest: [], sim: [toy] }))]),
  );
  await editor.refresh();
  const draft = () => editor.saved.value.draft;
  return {
    server,
    link,
    editor,
    change: (values: TunableValues) => editor.setDraft(edit(TUNABLES, draft(), editor.live.value!, values)),
    shown: () => ({
      ...editor.actions.publishing.said.value,
      edits: draft().edits,
      mustMerge: isBehind(draft(), editor.live.value!),
    }),
  };
}

async function loseAnAnswer() {
  const page = await openConsole();
  page.change({ 'Toy.SPEED': 4 });
  page.link.losesAnswers = true;
  await page.editor.publishDraft();
  page.link.losesAnswers = false;
  expect(page.shown()).toEqual({ fault: 'The server does not answer.', edits: { 'Toy.SPEED': 4 }, mustMerge: false });
  return page;
}

const PUBLISHED = { done: 'Published revision 1.', edits: {}, mustMerge: false };

test('"Published" goes with the next edit, and with the next revision', async () => {
  const { editor, change, shown, server } = await openConsole();
  change({ 'Toy.SPEED': 4 });
  await editor.publishDraft();
  await editor.refresh();
  expect(shown()).toEqual(PUBLISHED);
  change({ 'Toy.SPEED': 5 });
  expect(shown().done).toBeUndefined();
  await editor.publishDraft();
  await server.publish({});
  await editor.refresh();
  expect(shown().done).toBeUndefined();
});

test('an edit made while a publish is under way is kept, and is not said to be published', async () => {
  const { editor, change, shown } = await openConsole();
  change({ 'Toy.SPEED': 4 });
  const publishing = editor.publishDraft();
  expect(editor.actions.publishing.busy.value).toBe(true);
  change({ 'Toy.LIVES': 9 });
  await publishing;
  expect(shown()).toEqual({
    done: 'Published revision 1. The edits below are not in it.',
    edits: { 'Toy.LIVES': 9 },
    mustMerge: false,
  });
});

test.each(['refresh', 'publishDraft'] as const)('after a lost answer, %s finds the publish made', async (next) => {
  const { editor, shown, server } = await loseAnAnswer();
  await editor[next]();
  expect([shown(), (await server.read('/api/tunables')).revision]).toEqual([PUBLISHED, 1]);
});

test('so does a reload, though somebody else has published on top', async () => {
  const { server } = await loseAnAnswer();
  await server.publish({ 'Toy.SPEED': 8 });
  expect((await openConsole(server)).shown()).toEqual(PUBLISHED);
});

test('edits made after a lost answer are published on top of it, with nothing to merge', async () => {
  const { editor, change, shown, server } = await loseAnAnswer();
  change({ 'Toy.SPEED': 5 });
  await editor.publishDraft();
  expect(shown()).toEqual({ ...PUBLISHED, done: 'Published revision 2.' });
  expect((await server.read('/api/tunables')).values).toEqual({ 'Toy.SPEED': 5 });
});

test("somebody else's publish is never taken for this one", async () => {
  const { editor, change, shown, server } = await openConsole();
  change({ 'Toy.SPEED': 4 });
  await server.publish({ 'Toy.SPEED': 4, 'Toy.LIVES': 1 });
  await editor.publishDraft();
  expect(shown()).toEqual({
    fault: expect.stringContaining('Somebody else'),
    edits: { 'Toy.SPEED': 4 },
    mustMerge: true,
  });
});

test("somebody else's overlay leaves a draft nothing to merge, even when it is not yet known", async () => {
  const { editor, change, shown, server } = await openConsole();
  change({ 'Toy.SPEED': 4 });
  await server.putOverlay('tough', { values: { 'Toy.LIVES': 9 } });
  await editor.publishDraft();
  expect(shown()).toEqual({ ...PUBLISHED, done: 'Published revision 2.' });
});
