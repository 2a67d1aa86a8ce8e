import { joinCommand, type CrewMember, type Frame } from '@fourship/core/sim';

/** Keeps the names of a run's pilots, by roster slot, as they join. A snapshot holds no names. */
export function noteNames(names: string[], { commands }: Frame): void {
  for (const { type, data } of commands) {
    if (type !== joinCommand.type) continue;
    const { slot, name = '' } = data as CrewMember;
    if (slot !== undefined) names[slot] = name;
  }
}
