import { joinCommand, leaveCommand, type CrewMember, type Driver, type Frame } from '@fourship/core/sim';
import { standingOf, type PilotStanding } from './pilot-standing.ts';

/** Somebody who has left a run, as they were when they left. */
export interface Departure {
  readonly pilot: PilotStanding;
  readonly name: string | undefined;
  readonly screen: number;
}

function peopleIn(driver: Driver): Departure[] {
  return driver.run.pilots.present
    .filter(({ bot }) => !bot)
    .map(({ slot, screen }) => ({ pilot: standingOf(driver.run, slot), name: driver.nameOf?.(slot), screen }));
}

/** A run forgets whoever leaves it. This calls `step`, and keeps `departed` up to date with what the frame did. */
export function noteDepartures(departed: Departure[], driver: Driver, { commands }: Frame, step: () => void): void {
  const people = commands.some(({ type }) => type === leaveCommand.type) ? peopleIn(driver) : [];
  step();
  for (const command of commands) {
    if (command.type !== leaveCommand.type && command.type !== joinCommand.type) continue;
    if (driver.run.refusals.some((refusal) => refusal.command === command)) continue;
    const { slot, screen = 0, bot } = command.data as CrewMember;
    if (command.type === leaveCommand.type) {
      departed.push(...people.filter(({ pilot }) => pilot.slot === slot));
    } else if (!bot) {
      // A screen cannot tell one person from another, so whoever joins from it is somebody coming back.
      const fromThere = departed.filter((one) => one.screen === screen);
      const back = fromThere.find(({ pilot }) => pilot.slot === slot) ?? fromThere.at(0);
      if (back) departed.splice(departed.indexOf(back), 1);
    }
  }
}
