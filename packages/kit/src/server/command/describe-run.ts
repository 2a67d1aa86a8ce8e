import { formatHash, type Run } from '@fourship/core/sim';
import { arena } from '../../sim/arena/index.ts';
import { releasedFields } from '../../sim/compat.ts';
import { describeFigures, figures, readFigures, type FigureValues } from '../../sim/figures.ts';
import { describeHeadline, headlineOf } from '../../sim/headlines.ts';

/** How a run stands, for `--json` and for a person. */
export function describeRun(run: Run): { json: object; text: string } {
  const released = releasedFields(run);
  const headline = headlineOf(run);
  const json = {
    ticks: run.tick,
    hash: formatHash(run.hash()),
    outcome: run.outcome,
    ...('sector' in run.setup.options && { sector: run.get(arena).sector }),
    headline: headline ? describeHeadline(headline) : null,
    winners: headline?.winners ?? [],
    figures: readFigures(run),
    ...released,
    pilots: released.pilots.map((pilot) => ({ ...pilot, figures: readFigures(run, pilot.slot) })),
  };
  const shown = run.all(figures).filter(({ shownIn }) => shownIn?.length !== 0);
  const inWords = (values: FigureValues): string[] => describeFigures(shown, values);
  const lines = [
    `${json.outcome} after ${json.ticks} ticks, hash ${json.hash}`,
    json.sector && `in the sector ${json.sector}`,
    json.headline,
    inWords(json.figures).join(', '),
    ...json.pilots.map(({ slot, x, y, figures: values }) =>
      [`P${slot + 1}`, ...inWords(values), `at (${x.toFixed(1)}, ${y.toFixed(1)})`].join('  '),
    ),
  ];
  return { json, text: lines.filter(Boolean).join('\n') };
}
