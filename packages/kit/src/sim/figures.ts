import { defineSlot, FourshipError, type SimPlugin, type Slot, type TickContext } from '@fourship/core/sim';
import { composeSlot } from './compose-slot.ts';
import { formatNumber, t } from './messages.ts';

/**
 * Where a figure is shown. `results` is for players: the results, the pause menu and the list of replays. `console` is
 * its Preview and Runs, and `preview` is Preview alone. `status` is for a run under way: the performance overlay and the
 * console's list of rooms.
 */
export type FigurePlace = 'results' | 'console' | 'preview' | 'status';

/** A number that says how a run, or each pilot in it, is doing. */
export interface Figure {
  /** Its key in `--json` and in reports. No two in a build may have the same. */
  readonly id: string;
  /** `msg('Goals')`. */
  readonly label: string;
  /** A value of it in words: `msg('{count, plural, one {# goal} other {# goals}}')`. Left out, that is "Goals: 3". */
  readonly phrase?: string;
  readonly of: 'run' | 'pilot';
  /** It must change nothing. `slot` is 0 for a figure of the run. */
  readonly read: (context: TickContext, slot: number) => number;
  /** It rises and falls, as health does, so a run is summed up by its mean and not by its last value. */
  readonly gauge?: boolean;
  /** `results` and `console`, when left out. */
  readonly shownIn?: readonly FigurePlace[];
  /** A replay's timeline is marked with these words wherever it rises: `msg('Goal at {time}')`. */
  readonly mark?: string;
}

/** What a game counts, in the order shown. Filled by `./sim` entries. */
export const figures: Slot<Figure> = defineSlot('kit.figures');

/** Figures' values, by id. */
export type FigureValues = Readonly<Record<string, number>>;

/** Every figure that a build declares. Two with one id are refused, with both plugins' names. */
export function figuresOf(sim: readonly SimPlugin[]): Figure[] {
  const declared = composeSlot(sim, figures).owned(figures);
  for (const second of declared) {
    const first = declared.find(({ value }) => value.id === second.value.id) ?? second;
    if (first === second) continue;
    throw new FourshipError(
      `The figure "${first.value.id}" is declared by "${first.plugin}" and by "${second.plugin}": rename one.`,
      { code: 'conflict' },
    );
  }
  return declared.map(({ value }) => value);
}

/** Those of these figures that belong in one place. */
export function shownIn(place: FigurePlace, declared: readonly Figure[]): Figure[] {
  return declared.filter((figure) => (figure.shownIn ?? ['results', 'console']).includes(place));
}

/** The figures of the run as it stands, or with `slot` those of one pilot. With `place`, only the ones shown there. */
export function readFigures(context: TickContext, slot?: number, place?: FigurePlace): FigureValues {
  const wanted = context.all(figures).filter(({ of }) => of === (slot === undefined ? 'run' : 'pilot'));
  return Object.fromEntries(
    (place ? shownIn(place, wanted) : wanted).map(({ id, read }) => [id, read(context, slot ?? 0)]),
  );
}

/** Values in words, such as "3 goals", in the order of `declared`. One that nothing there declares is left out. */
export function describeFigures(declared: readonly Figure[], values: FigureValues): string[] {
  return declared
    .filter(({ id }) => Object.hasOwn(values, id))
    .map(({ id, label, phrase }) =>
      phrase === undefined
        ? t('{label}: {value}', { label: t(label), value: formatNumber(values[id], { maximumFractionDigits: 1 }) })
        : t(phrase, { count: values[id] }),
    );
}
