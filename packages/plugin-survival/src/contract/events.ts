import { defineEvent, type EventType } from '@fourship/core/sim';

// `pilot` is a roster slot, `weapon` an index into `weapons` or NO_WEAPON, and `kind` an index into `enemyKinds`.

type Of<Field extends string> = EventType<Record<Field | 'x' | 'y', number>>;

/** Every event has a place. */
function placed<Field extends string = never>(name: string, ...fields: Field[]): Of<Field> {
  const blank = Object.fromEntries(['x', 'y', ...fields].map((field) => [field, 0]));
  return defineEvent(`survival.${name}`, blank as Record<Field | 'x' | 'y', number>);
}

/** A weapon or a drone let off a volley. */
export const fired: Of<'pilot' | 'weapon'> = placed('fired', 'pilot', 'weapon');

/** The aimed gun began to reload. */
export const reloading: Of<'pilot'> = placed('reloading', 'pilot');

/** An enemy took damage. Only a tick's first 48 are logged. `blocked` is 1 when a shield took most of it. */
export const hit: Of<'pilot' | 'weapon' | 'damage' | 'blocked'> = placed('hit', 'pilot', 'weapon', 'damage', 'blocked');

/** An enemy was killed. */
export const killed: Of<'pilot' | 'kind' | 'elite'> = placed('killed', 'pilot', 'kind', 'elite');

/** A friendly explosion or ring. */
export const blasted: Of<'pilot' | 'weapon' | 'radius'> = placed('blasted', 'pilot', 'weapon', 'radius');

/** How a `traced` line looks: jagged lightning, a beam that comes again every tick while it is on, or one flash. */
export const Trace = { arc: 0, beam: 1, rail: 2 } as const;

/** A friendly line from (x, y) to (x2, y2), `radius` to each side. `style` is one of `Trace`. */
export const traced: Of<'pilot' | 'weapon' | 'x2' | 'y2' | 'radius' | 'style'> = placed(
  'traced',
  ...(['pilot', 'weapon', 'x2', 'y2', 'radius', 'style'] as const),
);

/** Two elements met. `reaction` is an index into `reactions`; `partner` left the first, and may be `pilot`. */
export const reacted: Of<'pilot' | 'partner' | 'reaction' | 'radius'> = placed(
  'reacted',
  ...(['pilot', 'partner', 'reaction', 'radius'] as const),
);

/** What an enemy did. A `drain` comes every tick while it lasts. */
export const Act = { shoot: 0, windUp: 1, charge: 2, blink: 3, heal: 4, hatch: 5, drain: 6 } as const;

/** An enemy did one of `Act`. A blink or a drain reaches to (x2, y2), and a heal covers `radius`. */
export const enemyActed: Of<'kind' | 'act' | 'x2' | 'y2' | 'radius'> = placed(
  'enemy-acted',
  ...(['kind', 'act', 'x2', 'y2', 'radius'] as const),
);

/** A telegraphed strike landed, on all within `radius` of the line from (x, y) to (x2, y2). */
export const struck: Of<'x2' | 'y2' | 'radius'> = placed('struck', 'x2', 'y2', 'radius');

/** A kind of enemy joined the waves. */
export const threatArrived: Of<'kind'> = placed('threat-arrived', 'kind');

/** A boss arrived, which is phase 0, or went into a later phase. */
export const bossPhased: Of<'kind' | 'phase'> = placed('boss-phased', 'kind', 'phase');

/** A pilot took a discrete hit. Damage over time logs nothing. */
export const hurt: Of<'pilot' | 'damage'> = placed('hurt', 'pilot', 'damage');

/** A pilot lost health, to a hit or over time. `cause` is an index into `enemyKinds`, or one of `Cause`. */
export const harmed: Of<'pilot' | 'damage' | 'cause'> = placed('harmed', 'pilot', 'damage', 'cause');

/** A pilot began a warp that leads from (x, y) to about (x2, y2). */
export const warped: Of<'pilot' | 'x2' | 'y2'> = placed('warped', 'pilot', 'x2', 'y2');

/** A pilot dropped a decoy. */
export const decoyDropped: Of<'pilot'> = placed('decoy-dropped', 'pilot');

/** A decoy ran out. */
export const decoyEnded: Of<'pilot'> = placed('decoy-ended', 'pilot');

/** A drone stopped a hostile shot, and was lost. */
export const droneLost: Of<'pilot'> = placed('drone-lost', 'pilot');

/** A pilot went down. */
export const downed: Of<'pilot'> = placed('downed', 'pilot');

/** A pilot was brought back `by` another. */
export const revived: Of<'pilot' | 'by'> = placed('revived', 'pilot', 'by');

/** A pilot took gems: one event for all that they took this tick. */
export const gemsTaken: Of<'pilot' | 'value'> = placed('gems-taken', 'pilot', 'value');

/** A pilot took a drop. `drop` is one of `Drop`. */
export const dropTaken: Of<'pilot' | 'drop' | 'weapon'> = placed('drop-taken', 'pilot', 'drop', 'weapon');

/** A pilot reached a level. */
export const levelled: Of<'pilot' | 'level'> = placed('levelled', 'pilot', 'level');

/** A pilot picked a card. `evolved` is 1 for an evolution, and `ranks` how many cards it stood for. */
export const picked: Of<'pilot' | 'evolved' | 'ranks' | 'weapon'> = placed(
  'picked',
  'pilot',
  'evolved',
  'ranks',
  'weapon',
);
