import type { Controls } from '@fourship/core/view';
import { isPad, type Crew } from './crew.ts';
import type { Devices } from './devices.ts';
import { padHint } from './hints.ts';
import type { Pad } from './pad.ts';

/** Decides whose each pad is as it is pressed, and passes on the presses that were not spent on that. */
export function claimPads(
  devices: Devices,
  crew: Crew,
  controls: Pick<Controls, 'joinable'>,
  notify: (message: string) => void,
): void {
  const introduced = new WeakSet<Pad>();

  /** Returns whether the press was spent. */
  function claim(pad: Pad): boolean {
    const reclaimed = crew.reclaim(pad);
    if (reclaimed !== undefined) {
      notify(`P${reclaimed + 1} is back.`);
      return true;
    }
    if (crew.settle(pad)) return false;
    if (controls.joinable) {
      const joined = crew.join(pad);
      notify(joined === undefined ? 'The crew is full: a run has at most 4 pilots.' : `P${joined + 1} joined.`);
      return true;
    }
    // Where nobody can join, the player who picks up a pad wants to fly with it.
    const [first] = crew.players;
    if (!isPad(crew.seats[first]?.device)) crew.move(first, pad);
    return false;
  }

  function introduce(pad: Pad): void {
    if (pad.standard || introduced.has(pad)) return;
    introduced.add(pad);
    if (pad.bindings().aimRight.length === 0)
      notify('This pad’s layout is unknown. Map it in Settings, under Controls.');
  }

  devices.poller.pressed.on(({ pad, control, command }) => {
    if (control !== undefined && devices.capture?.(pad, control)) return;
    const bound = control === undefined || Object.values(pad.bindings()).some((list) => list.includes(control));
    if (!bound) return;
    introduce(pad);
    const unclaimed = crew.playerOf(pad) === undefined;
    const spent = unclaimed && command === 'confirm' && claim(pad);
    if (unclaimed && command !== 'confirm') crew.settle(pad);
    devices.noteUse(pad);
    if (command && !spent) devices.padCommands.emit({ pad, command, repeat: control === undefined });
  });

  devices.poller.unplugged.on((pad) => {
    const player = crew.playerOf(pad);
    if (player === undefined) return;
    crew.changed.emit();
    notify(
      `P${player + 1}’s pad is unplugged. Press ${padHint('confirm', pad)} on any free pad to take the ship back.`,
    );
  });
}
