import {
  joinCommand,
  leaveCommand,
  NEUTRAL_INPUT,
  tuneCommand,
  type Frame,
  type Run,
  type SentCommand,
} from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import type { Replay } from '../replay.ts';
import { CLASSIC_SCENARIO } from './classic-replay.ts';
import { ClassicButton, columnsFromInput } from './row.ts';

/** Rows are two pilots wide even for one. */
const MIN_PILOTS_IN_ROW = 2;

const LOST_BUTTONS = [
  { bit: AUTO_AIM, name: 'auto-aim' },
  { bit: ClassicButton.reload, name: 'the reload button' },
  { bit: ClassicButton.revive, name: 'the revive button' },
];

const COMMAND_NAMES = new Map([
  [joinCommand.type, 'a late join: every pilot will be there from the start'],
  [leaveCommand.type, 'a pilot leaving'],
  [tuneCommand.type, 'a change of tunables'],
]);

function nameCommand({ type, pilot }: SentCommand): string {
  return COMMAND_NAMES.get(type) ?? (pilot === undefined ? `the command ${type}` : `a pilot's choice (${type})`);
}

/** Turns a run into a classic file as it is played. */
export interface ClassicWriter {
  /** Takes the frame that the run has just stepped. */
  frame(frame: Frame): void;
  /** The file, and each thing about the run that it has no place for. */
  finish(): { text: string; rows: number; losses: string[] };
}

/** Starts on a run at the replay's first tick. */
export function createClassicWriter(replay: Replay, run: Run): ClassicWriter {
  const rows: string[] = [];
  const commands = new Map<string, number>();
  let time = run.time;
  let heldTicks = 0;
  let buttons = 0;
  return {
    frame(frame) {
      for (const name of frame.commands.map(nameCommand)) commands.set(name, (commands.get(name) ?? 0) + 1);
      if (run.time === time) {
        heldTicks++;
        return;
      }
      time = run.time;
      const width = Math.max(MIN_PILOTS_IN_ROW, ...run.pilots.present.map(({ slot }) => slot + 1));
      const inputs = run.pilots.slots.map(({ slot, present }) => (present ? run.input(slot) : NEUTRAL_INPUT));
      for (const input of inputs) buttons |= input.buttons;
      rows.push(JSON.stringify(inputs.slice(0, width).flatMap(columnsFromInput)));
    },
    finish() {
      const { seed, scenario } = replay.setup;
      const losses = [
        "the hashes, tunable values, content, names and loadouts: it will play under its reader's rules, picking each first card",
        ...(scenario === CLASSIC_SCENARIO ? [] : [`the mode: play it with --mode ${scenario}`]),
        ...(replay.snapshot ? [`the state at tick ${replay.start.tick}, where it begins`] : []),
        ...[...replay.gaps.values()].map(({ to }) => `the state at tick ${to.tick}, where it goes on after a gap`),
        ...LOST_BUTTONS.filter(({ bit }) => buttons & bit).map(({ name }) => name),
        ...[...commands].map(([name, count]) => `${count} × ${name}`),
        ...(heldTicks > 0 ? [`${heldTicks} ticks spent in menus`] : []),
      ];
      return {
        text: `{"seed":${seed},"ticks":[\n${rows.join(',\n')}\n]}\n`,
        rows: rows.length,
        losses: replay.form === 'classic' ? [] : losses,
      };
    },
  };
}
