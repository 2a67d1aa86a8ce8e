import { expect, test } from 'vitest';
import type { Refused } from '../../protocol/refusals.ts';
import { createTestRoom, partyOf, type TestRoom } from '../../testing/room.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';
import { seatApplicant, type Applicant } from './admission.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';

const ADA = { tokenHash: 'ada', browserHash: 'firefox', address: '192.0.2.1' };
const BO = { tokenHash: 'bo', browserHash: 'safari', address: '192.0.2.2' };
const STRANGER = { tokenHash: 'new', browserHash: 'other', address: '192.0.2.3' };

/** The seat's number, or the reason for refusing one. */
function ask({ room }: TestRoom, who: Partial<Applicant>) {
  try {
    return seatApplicant(room.attendance, { ...STRANGER, party: partyOf('Pilot'), returning: false, ...who });
  } catch (error) {
    return (error as Refused).reason;
  }
}

function twoPlayers(second: Partial<Applicant> = BO) {
  const scene = createTestRoom({ plugins: [TAG] });
  const [ada, bo] = [ADA, second].map((who) => scene.connect(ask(scene, who) as number));
  scene.start(ada);
  return { scene, ada, bo };
}

const afterCrash = ({ room }: TestRoom) =>
  createTestRoom({ plugins: [TAG], saved: decodeCheckpoint(encodeCheckpoint(room.save())) });

test('only the host locks a room, which then takes back those who have a seat and nobody else', () => {
  const { scene, ada, bo } = twoPlayers();
  bo.send({ type: 'lock', locked: true });
  scene.tick();
  expect(scene.room.lobby().locked).toBe(false);
  ada.send({ type: 'lock', locked: true });
  scene.tick();
  for (const room of [afterCrash(scene), scene]) {
    expect([{}, { party: [] }, { ...BO, returning: true }].map((who) => ask(room, who))).toEqual([
      'locked',
      'locked',
      bo.seat,
    ]);
  }
  ada.send({ type: 'lock', locked: false });
  scene.tick();
  expect(ask(scene, {})).toBe(3);
});

test('a removed player stays out by their token, their browser and their address, until the host lets them back', () => {
  const { scene, ada, bo } = twoPlayers();
  ada.send({ type: 'remove', seat: bo.seat });
  scene.tick();
  const tries = [
    { tokenHash: BO.tokenHash, returning: true },
    { browserHash: BO.browserHash },
    { browserHash: BO.browserHash, party: [] },
    { address: BO.address, browserHash: undefined },
  ];
  for (const room of [afterCrash(scene), scene]) {
    expect(new Set(tries.map((who) => ask(room, who)))).toEqual(new Set(['removed']));
    expect(ask(room, { browserHash: undefined })).toBe(3);
  }
  ada.send({ type: 'forgive' });
  scene.tick();
  expect(ask(scene, BO)).toBe(4);
});

test("removing somebody at the host's own address keeps only their browser out", () => {
  const { scene, ada, bo } = twoPlayers({ ...BO, address: ADA.address });
  ada.send({ type: 'remove', seat: bo.seat });
  scene.tick();
  expect([ask(scene, { browserHash: BO.browserHash }), ask(scene, { address: ADA.address })]).toEqual(['removed', 3]);
});

test("a second tab is a second player, but a new tab takes a closed one's ship, in a locked room too", () => {
  const { scene, ada, bo } = twoPlayers();
  const newTab = (tokenHash: string) => ask(scene, { ...BO, tokenHash });
  scene.connect(newTab('second') as number);
  ada.send({ type: 'lock', locked: true });
  scene.tick(5);
  bo.drop();
  expect([ask(scene, {}), newTab('third'), ask(scene, { ...BO, returning: true })]).toEqual([
    'locked',
    bo.seat,
    'seat-lost',
  ]);
  // As when the answer never reaches the new tab.
  scene.room.attendance.withdraw('third');
  const back = scene.connect(bo.seat);
  scene.until(() => back.mirror);
  expect([back.mirror!.slots, scene.room.latest!.keys]).toEqual([[1], ['1/0', '2/0', '3/0', '']]);
});
