import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { actions, AIM_STICK, pilotGauges, situationOf, type InputDevice, type InputHub } from '@fourship/kit/view';
import survival from '@fourship/plugin-survival/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { ScreenMessage } from '../protocol/pad-view.ts';
import { KEY_LENGTH } from '../protocol/relay.ts';
import { NO_THUMBS, packThumbs, SILENCE_MS, unpackThumbs } from '../protocol/thumbs.ts';
import { attendPhones } from './attend-phones.ts';
import { MAX_PHONES } from './guest-list.ts';
import { newPairing } from './pairing.ts';

const WARP = 1;

/** A screen's side, with a hub that seats whoever asks. apps/game tests the real hub, and e2e the two together. */
async function startScreen(pairing = newPairing()) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const situation = { flying: true, secret: false, covered: false };
  const { host, shell } = await startTestGame({
    sim: [survival],
    provides: [
      situationOf.provide(() => () => situation),
      actions.fill(
        AIM_STICK,
        { id: 'warp', bit: WARP, label: 'Warp' },
        { id: 'reload', bit: 4, label: 'R', touch: 'none' },
      ),
      pilotGauges.fill(() => ({ health: { now: 41.5, most: 100 }, ready: { warp: 0.52 } })),
    ],
  });
  const seats: (InputDevice | undefined)[] = [undefined, undefined, undefined, undefined];
  const playerOf = (device: InputDevice) => (seats.includes(device) ? seats.indexOf(device) : undefined);
  const log: string[] = [];
  const hub: InputHub = {
    connect: () => undefined,
    onFrame: () => undefined,
    disconnect: ({ name }) => log.push(`${name} away`),
    press: ({ name }, command) => command && log.push(`${name} ${command}`),
    join: (device, player = playerOf(device) ?? seats.indexOf(undefined)) =>
      player >= 0 && Boolean((seats[player] = device)),
    leave: (device) => seats.includes(device) && (seats[seats.indexOf(device)] = undefined),
    playerOf,
    slotOf: (device) => (situation.secret ? 0 : playerOf(device)),
  };
  const told = new Map<string, ScreenMessage & { hungUp?: true }>();
  const attendant = attendPhones(host, hub, pairing, (line, text) =>
    told.set(line, { ...told.get(line), ...(text ? JSON.parse(text) : { hungUp: true }) }),
  );
  const { guests } = attendant;
  let lines = 0;

  function call(tab: string, { browser = tab, pass = pairing.pass } = {}) {
    const line = `line${lines++}`;
    const say = (message: object) => attendant.hear(line, JSON.stringify(message));
    say({ type: 'hello', tab: tab.padEnd(KEY_LENGTH), browser: browser.padEnd(KEY_LENGTH), pass });
    return {
      say,
      device: guests.onLine(line)!,
      sees: () => told.get(line)!,
      hold: (thumbs: object) => attendant.hear(line, packThumbs({ ...NO_THUMBS, ...thumbs })),
      hangUp: () => attendant.hear(line, ''),
    };
  }

  const fly = () => host.get(couch).start({ scenario: 'practice' });
  return { ...attendant, call, fly, seats, log, situation, shell, pairing, told };
}

test('a phone with the pass is seated, and shown its colour, its health and the build’s touch buttons', async () => {
  const { call, fly, refresh } = await startScreen();
  const [ada, bo] = [call('ada'), call('bo')];
  fly();
  refresh();
  expect(ada.sees()).toMatchObject({ pilot: { name: 'P1' }, mode: 'fly', health: [42, 100], ready: [50] });
  expect(ada.sees().controls).toMatchObject({ aims: true, actions: [{ bit: WARP, label: 'Warp', thumb: 'right' }] });
  expect(bo.sees().pilot!.colour).not.toBe(ada.sees().pilot!.colour);
});

test('sticks and buttons go neutral within a quarter second of silence, and a tap between two ticks counts', async () => {
  const ada = (await startScreen()).call('ada');
  ada.hold({ moveX: 1, buttons: WARP });
  ada.hold({ moveX: 1 });
  expect([ada.device.sample().buttons, ada.device.sample().buttons]).toEqual([WARP, 0]);
  ada.hold({ moveX: 1, aimY: -1, buttons: WARP });
  vi.advanceTimersByTime(SILENCE_MS);
  expect(ada.device.sample()).toEqual({ moveX: 1, moveY: 0, aimX: 0, aimY: -1, buttons: WARP });
  vi.advanceTimersByTime(250 - 1000 / 60 - SILENCE_MS);
  expect(ada.device.sample()).toEqual(NO_THUMBS);
});

test('a phone cannot tilt past the rim, and nonsense from it changes nothing', async () => {
  const { moveX, moveY } = unpackThumbs('ffff7f7f00')!;
  expect(Math.hypot(moveX, moveY)).toBeCloseTo(1);
  const { call, hear, log, told } = await startScreen();
  const ada = call('ada');
  for (const text of ['{', 'null', '{"type":"press","command":"quit"}', '{"type":"hello"}']) hear('line0', text);
  hear('stranger', '{"type":"press","command":"confirm","repeat":false}');
  expect(told.get('stranger')).toEqual({ hungUp: true });
  told.delete('stranger');
  hear('stranger', 'again');
  ada.say({ type: 'press', command: 'down', repeat: false });
  expect([log, told.get('stranger')]).toEqual([['Phone 1 down'], undefined]);
});

test('a reload, a new network and a new tab each get the same ship, and a long silence is told to the game', async () => {
  const { call, refresh, log, seats } = await startScreen();
  const [ada, bo] = [call('ada'), call('bo')];
  const reloaded = call('bo');
  expect([reloaded.device, bo.sees().farewell]).toEqual([bo.device, 'replaced']);
  reloaded.hangUp();
  for (let count = 0; count < 60; count++) {
    ada.hold({});
    refresh();
  }
  expect(log).toEqual(['Phone 2 away']);
  expect(call('new tab', { browser: 'bo' }).sees().pilot!.name).toBe('P2');
  // Two tabs that are both open are two phones.
  expect(call('third', { browser: 'bo' }).sees().pilot!.name).toBe('P3');
  expect(seats.map((seat) => seat?.name)).toEqual(['Phone 1', 'Phone 2', 'Phone 3', undefined]);
});

test('phones have the same seats after the screen reloads, and after it quits to the title', async () => {
  const before = await startScreen();
  for (const tab of ['ada', 'bo', 'cy']) before.call(tab);
  before.call('ada').say({ type: 'leave' });
  const { call, seats, fly, refresh, shell } = await startScreen({ ...before.pairing, ...before.guests.describe() });
  expect([call('cy'), call('bo')].map((phone) => phone.sees().pilot!.name)).toEqual(['P3', 'P2']);
  fly();
  refresh();
  shell.quit();
  seats.fill(undefined);
  refresh();
  expect(seats.map((seat) => seat?.name)).toEqual([undefined, 'Phone 2', 'Phone 3', undefined]);
});

test('a phone is known by the same on a screen with a new code, and never by its whole secret', async () => {
  const [before, after] = [await startScreen(), await startScreen()];
  const [ada, bo] = ['a', 'b'].map((letter) => letter.repeat(KEY_LENGTH));
  const [adaBefore, boBefore] = [ada, bo].map((browser) => before.call(browser).device.identities);
  const later = [bo, ada].map((browser) => after.call(`new ${browser[0]}`, { browser }).device.identities);
  expect(later).toEqual([boBefore, adaBefore]);
  expect(adaBefore).not.toEqual(boBefore);
  expect(adaBefore.join()).not.toContain(ada);
});

test('a phone types into a prompt’s field, as a joiner does their name, but sees none of a secret run', async () => {
  const { call, fly, refresh, situation } = await startScreen();
  const field = Object.assign(new EventTarget(), { ariaLabel: 'Name', value: '', getAttribute: () => null });
  const element = { querySelectorAll: () => [], querySelector: () => field };
  const ada = call('ada');
  fly();
  Object.assign(situation, { flying: false, screen: { kind: 'prompt', element, ready: true, field } });
  refresh();
  expect(ada.sees()).toMatchObject({ mode: 'menu', field: { label: 'Name' } });
  ada.say({ type: 'text', serial: ada.sees().field!.serial, value: 'Ada', done: false });
  expect(field.value).toBe('Ada');
  situation.secret = true;
  refresh();
  expect(ada.sees().field).toBeNull();
});

test('only the pass lets a new phone in, and after a removal the old one does not', async () => {
  const { call, guests, seats } = await startScreen();
  expect(call('guess', { pass: 'AAAAAAAAAAA' }).sees()).toEqual({ farewell: 'expired', hungUp: true });
  const [ada, bo] = [call('ada'), call('bo')];
  guests.remove(bo.device);
  expect([bo.sees().farewell, seats[1]]).toEqual(['removed', undefined]);
  expect([call('bo'), call('disguised')].map((phone) => phone.sees().farewell)).toEqual(['expired', 'expired']);
  expect(call('ada').device).toBe(ada.device);
  expect(call('cy', { pass: guests.pass.value }).sees().pilot!.name).toBe('P2');
});

test('a fifth phone waits for a seat and drives nothing, and a ninth is turned away', async () => {
  const { call, log, refresh } = await startScreen();
  const phones = Array.from({ length: MAX_PHONES + 1 }, (_, index) => call(`tab ${index}`));
  phones[4].say({ type: 'press', command: 'confirm', repeat: false });
  expect([phones[4].sees().mode, log, phones[MAX_PHONES].sees().farewell]).toEqual(['seatless', [], 'crowded']);
  phones[1].say({ type: 'leave' });
  phones[4].say({ type: 'join' });
  refresh();
  expect(phones[4].sees().pilot!.name).toBe('P2');
});

test('a secret run shows and buzzes only on the phone that steered first since the last cover', async () => {
  const { call, fly, refresh, situation } = await startScreen();
  const [ada, bo] = [call('ada'), call('bo')];
  const knowing = () => (refresh(), [ada, bo].map((phone) => phone.sees().health !== null));
  situation.secret = true;
  fly();
  expect(knowing()).toEqual([false, false]);
  bo.hold({ moveX: 1 });
  ada.hold({ moveX: 1 });
  for (const { device } of [ada, bo]) device.rumble(0.5, 0.2);
  expect([knowing(), ada.sees().buzz, bo.sees().buzz, ada.sees().ready]).toEqual([
    [false, true],
    undefined,
    100,
    [100],
  ]);
  Object.assign(situation, { covered: true, flying: false });
  expect(knowing()).toEqual([false, false]);
  bo.hold({ moveX: 1 });
  Object.assign(situation, { covered: false, flying: true });
  ada.hold({ moveY: 1 });
  expect(knowing()).toEqual([true, false]);
});
