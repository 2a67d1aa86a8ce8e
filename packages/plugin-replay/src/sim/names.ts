import { joinCommand, MAX_PILOTS, type CrewMember, type Frame, type Run, type Setup } from '@fourship/core/sim';

/** The names of a setup's crew, by the slots that they take. */
export function namesAtStart({ crew }: Setup): (string | null)[] {
  const seated = Array.from<CrewMember | undefined>({ length: MAX_PILOTS });
  for (const member of crew) seated[member.slot ?? seated.indexOf(undefined)] = member;
  return seated.map((member) => member?.name ?? null);
}

/** The slot and name of each pilot whom this frame, just stepped, has brought in and left in the run. */
export function joinersOf(run: Run, { commands }: Frame): { slot: number; name: string | null }[] {
  const joins = commands.filter(
    (command) => command.type === joinCommand.type && !run.refusals.some((refusal) => refusal.command === command),
  );
  if (joins.length === 0) return [];
  // The roster is in join order, so the newcomers are its last.
  const newcomers = run.pilots.present.slice(-joins.length);
  return newcomers.map(({ slot }, index) => ({ slot, name: (joins[index].data as CrewMember).name ?? null }));
}
