import { clockTime, ticksIn, TICKS_PER_SECOND, type Run, type Setup, type SimPlugin } from '@fourship/core/sim';
import { PINNED, readFigures } from '@fourship/kit/sim';
import type { Playback, ReplayFiles } from '@fourship/plugin-replay/contract';
import { field } from '@fourship/plugin-survival/contract';
import type { FlightFacts, Gear, ShipBuild } from '../../shared/documents.ts';
import { MAX_FILE_BYTES, MAX_LOST_TICKS, MAX_MINUTES, MAX_TICKS } from '../../shared/limits.ts';
import { pinOf } from '../../shared/pin.ts';
import { refused } from '../../shared/reasons.ts';
import type { RoomRun } from '../store/room-runs.ts';
import { checkCommands } from './check-commands.ts';
import { checkSetup } from './check-setup.ts';
import { markFlight } from './flight-mark.ts';
import { playRoomRun } from './play-room-run.ts';

/** A run that is said to be a board's. */
export interface Claim {
  /** The board's. */
  readonly setup: Setup;
  /** A replay that was sent, or what a room kept. */
  readonly run: Uint8Array | RoomRun;
  readonly fromOperator: boolean;
}

/** What flying it showed. */
export interface Proof {
  readonly score: number;
  readonly pilots: number;
  readonly flightMark: string;
  readonly facts: FlightFacts;
  /** The server's own recording. It has none of the sender's text, such as pilots' names, which no filter has seen. */
  readonly file: Uint8Array;
}

/** What proving needs. `checkCost` throws once it has taken too much. */
export interface Tools {
  readonly sim: readonly SimPlugin[];
  readonly files: ReplayFiles;
  readonly checkCost: () => void;
}

function withCrew(board: Setup, { crew }: Pick<Setup, 'crew'>, fromOperator: boolean): Setup {
  if (!fromOperator && crew.some(({ bot }) => bot)) throw refused('bots');
  return { ...board, crew: crew.map(({ slot, screen, bot }) => ({ slot, screen, bot })) };
}

/** Whatever was sent, it is the board's own setup that is flown. */
function start(tools: Tools, { setup, run, fromOperator }: Claim): Playback {
  if (!(run instanceof Uint8Array)) {
    if (pinOf({ ...setup, data: run.data })?.board !== pinOf(setup)?.board) throw refused('room-run-lost');
    if (run.stretches.reduce((sum, { lostTicks }) => sum + lostTicks, 0) > MAX_LOST_TICKS) throw refused('room-slowed');
    const data = { ...run.data, [PINNED]: setup.data[PINNED] };
    return playRoomRun(tools.sim, { ...withCrew(setup, run, fromOperator), data }, run);
  }
  const replay = tools.files.open(run, 'It');
  if (replay.classic) throw refused('classic');
  if (replay.cutShort) throw refused('cut-short');
  if (replay.slowed) throw refused('slowed');
  if (replay.hasSnapshot) throw refused('snapshot');
  checkSetup(setup, replay.setup);
  return replay.play(withCrew(setup, replay.setup, fromOperator));
}

function buildsOf(run: Run): ShipBuild[] {
  const gearOf = ({ row, level }: { row: { name: string }; level?: number }): Gear => ({ name: row.name, level });
  return run.pilots.present.map(({ slot }) => {
    const { hull, level, weapons, passives, perks } = run.get(field).readout(slot);
    // An evolution has only the one level.
    const armed = weapons.map(({ row, level, maxLevel }) => (maxLevel > 1 ? { row, level } : { row }));
    const others = [...passives, ...perks.map(({ row }) => ({ row }))];
    return { slot, hull: hull.name, level, weapons: armed.map(gearOf), others: others.map(gearOf) };
  });
}

/** Flies a run from its first tick to its end, and works out its score. It throws a refusal that names the cause. */
export function prove(tools: Tools, claim: Claim): Proof {
  const playback = start(tools, claim);
  const { run } = playback;
  const room = !(claim.run instanceof Uint8Array);
  const pieces: Uint8Array[] = [];
  const recorder = tools.files.record(run, (piece) => pieces.push(piece));
  const mark = markFlight(run);
  while (run.outcome === 'running') {
    const frame = playback.step();
    if (frame) checkCommands(frame, room);
    if (playback.mismatch) throw refused('mismatch', { time: clockTime(playback.mismatch.time) });
    if (!frame) throw refused('unfinished');
    if (run.tick > MAX_TICKS || run.time > ticksIn(MAX_MINUTES * 60))
      throw refused('too-long', { minutes: MAX_MINUTES });
    if (run.tick % TICKS_PER_SECOND === 0) tools.checkCost();
    const ignored = new Set(run.refusals.map(({ command }) => command));
    recorder.frame({ inputs: frame.inputs, commands: frame.commands.filter((command) => !ignored.has(command)) });
    mark.frame();
  }
  recorder.end();

  const file = Buffer.concat(pieces);
  if (file.length > MAX_FILE_BYTES) throw refused('too-costly');
  const { score } = readFigures(run);
  const { crew } = run.setup;
  const facts = { time: run.time, won: run.outcome === 'won', bots: crew.some(({ bot }) => bot), room };
  return {
    score,
    pilots: crew.length,
    flightMark: mark.finish(score),
    facts: { ...facts, builds: buildsOf(run) },
    file,
  };
}
