import type { Bindings } from '@fourship/kit/view';

export type { Bindings };

/** The moving stick. A stick is four commands, so that keys, d-pads and axes are all bound in one way. */
export const MOVE_COMMANDS = ['up', 'down', 'left', 'right'] as const;

/** The aiming stick, in a game that has one. */
export const AIM_COMMANDS = ['aimUp', 'aimDown', 'aimLeft', 'aimRight'] as const;

/** What works menus. A button may do one of these and fly as well, except for `pause`. */
export const MENU_COMMANDS = ['confirm', 'back', 'pause'] as const;

/** Something that a key, a button or half of an axis can be bound to: one of the above, or an action's id. */
export type Command = string;

/** A player's changes to some bindings. They may name actions that this build lacks. */
export type Remaps = Readonly<Record<string, readonly string[]>>;

/** One pilot's share of the keyboard. */
export type Side = 'keyboard' | 'arrows';

/** The largest dead zone that can be set. */
export const MAX_DEAD_ZONE = 0.5;

/** Whether a command is in one of the lists above. */
export const isAmong = (list: readonly Command[], command: Command | undefined): boolean =>
  command !== undefined && list.includes(command);

/** The commands of these bindings that fly a ship. */
export const flightCommandsOf = (bindings: Bindings): Command[] =>
  Object.keys(bindings).filter((command) => !isAmong(MENU_COMMANDS, command));

/** The controls that a command has. One that the game lacks has none. */
export const controlsOf = (bindings: Bindings, command: Command): readonly string[] =>
  Object.hasOwn(bindings, command) ? bindings[command] : [];

function clash(one: Command, other: Command): boolean {
  return one === 'pause' || other === 'pause' || isAmong(MENU_COMMANDS, one) === isAmong(MENU_COMMANDS, other);
}

/** The bindings in force. A newly installed action does not get a control that the player has put to another use. */
export function applyRemaps(defaults: Bindings, remaps: Remaps = {}): Bindings {
  const chosen = Object.entries(remaps).filter(([command]) => Object.hasOwn(defaults, command));
  if (chosen.length === 0) return defaults;
  const isFreeFor = (command: Command, control: string): boolean =>
    !chosen.some(([holder, controls]) => clash(command, holder) && controls.includes(control));
  const kept = flightCommandsOf(defaults).map(
    (command) => [command, defaults[command].filter((control) => isFreeFor(command, control))] as const,
  );
  return { ...defaults, ...Object.fromEntries([...kept, ...chosen]) };
}

/** The remaps after binding one control. A command that it is taken from gets the old one, if that is free and it has none. */
export function rebind(defaults: Bindings, remaps: Remaps, command: Command, control: string): Remaps {
  const current = applyRemaps(defaults, remaps);
  const next = { ...remaps, [command]: [control] };
  const others = Object.keys(defaults).filter((other) => other !== command);
  const isFreeFor = (taker: Command, old: string): boolean =>
    old !== control && !others.some((holder) => clash(taker, holder) && current[holder].includes(old));
  for (const other of others) {
    if (!clash(command, other) || !current[other].includes(control)) continue;
    const rest = current[other].filter((kept) => kept !== control);
    next[other] = rest.length > 0 ? rest : current[command].filter((old) => isFreeFor(other, old));
  }
  return next;
}
