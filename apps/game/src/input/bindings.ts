/** What flies a ship. A stick is four of these, so that keys, d-pads and axes are all bound in one way. */
export const FLIGHT_COMMANDS = [
  'up',
  'down',
  'left',
  'right',
  'aimUp',
  'aimDown',
  'aimLeft',
  'aimRight',
  'warp',
  'decoy',
  'reload',
  'interact',
] as const;

/** What works menus. A button may do one of these and fly as well, except for `pause`. */
export const MENU_COMMANDS = ['confirm', 'back', 'pause'] as const;

/** Something that a key, a button or half of an axis can be bound to. */
export type Command = (typeof FLIGHT_COMMANDS)[number] | (typeof MENU_COMMANDS)[number];

/** The controls for each command: a key's `code`, or a pad's button (`b0`), half-axis (`a1-`) or hat (`hat-up`). */
export type Bindings = Readonly<Record<Command, readonly string[]>>;

/** A player's changes to some bindings. */
export type Remaps = Readonly<Record<string, readonly string[]>>;

/** The largest dead zone that can be set. */
export const MAX_DEAD_ZONE = 0.5;

const NO_AIM = { aimUp: [], aimDown: [], aimLeft: [], aimRight: [] };

/** The first keyboard pilot's keys. */
export const KEYBOARD: Bindings = {
  ...NO_AIM,
  up: ['KeyW'],
  down: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  warp: ['Space'],
  decoy: ['KeyQ'],
  reload: ['KeyR'],
  interact: ['KeyE'],
  confirm: ['Enter'],
  back: ['Escape'],
  pause: ['Escape'],
};

/** The second keyboard pilot's. Until there is one, the arrows move the first. */
export const ARROWS: Bindings = {
  ...KEYBOARD,
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  warp: ['Period'],
  decoy: ['Slash'],
  reload: [],
  interact: ['Enter'],
};

/** A pad with the browser's `standard` mapping. */
export const STANDARD_PAD: Bindings = {
  up: ['a1-', 'b12'],
  down: ['a1+', 'b13'],
  left: ['a0-', 'b14'],
  right: ['a0+', 'b15'],
  aimUp: ['a3-'],
  aimDown: ['a3+'],
  aimLeft: ['a2-'],
  aimRight: ['a2+'],
  warp: ['b5', 'b7'],
  decoy: ['b4', 'b6'],
  reload: ['b2'],
  interact: ['b0'],
  confirm: ['b0'],
  back: ['b1'],
  pause: ['b9'],
};

/** Any other pad. Past the first two, its axes may be triggers, so it auto-aims until it is mapped. */
export const UNKNOWN_PAD: Bindings = {
  ...STANDARD_PAD,
  ...NO_AIM,
  up: ['a1-', 'hat-up'],
  down: ['a1+', 'hat-down'],
  left: ['a0-', 'hat-left'],
  right: ['a0+', 'hat-right'],
  warp: ['b5'],
  decoy: ['b4'],
  pause: ['b9', 'b7'],
};

function clash(one: Command, other: Command): boolean {
  const inMenus = (command: Command): boolean => MENU_COMMANDS.some((known) => known === command);
  return one === 'pause' || other === 'pause' || inMenus(one) === inMenus(other);
}

/** The remaps after binding one control. A command that it is taken from gets the old one, if that is free and it has none. */
export function rebind(defaults: Bindings, remaps: Remaps, command: Command, control: string): Remaps {
  const current: Bindings = { ...defaults, ...remaps };
  const next = { ...remaps, [command]: [control] };
  const others = [...FLIGHT_COMMANDS, ...MENU_COMMANDS].filter((other) => other !== command);
  const isFreeFor = (taker: Command, old: string): boolean =>
    old !== control && !others.some((holder) => clash(taker, holder) && current[holder].includes(old));
  for (const other of others) {
    if (!clash(command, other) || !current[other].includes(control)) continue;
    const rest = current[other].filter((kept) => kept !== control);
    next[other] = rest.length > 0 ? rest : current[command].filter((old) => isFreeFor(other, old));
  }
  return next;
}
