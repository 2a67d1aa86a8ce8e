import { hashText, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, msg } from '@fourship/kit/sim';
import type { Choice, PilotOption } from '@fourship/kit/view';
import { save } from '@fourship/plugin-hangar/contract';
import { paints, type PaintRow } from '../contract/index.ts';
import { withPaint } from '../shared/career.ts';
import { thingsOf } from '../shared/content.ts';
import { repaintCommand, wornPaints } from '../sim/worn-paints.ts';
import { careerContent, hasCareer } from './career-content.ts';
import { whyNotReached } from './locks.ts';

const STRIPES = { path: 'M4 19 10 5M7 19 13 5M10 19 16 5M13 19 19 5', viewBox: '0 0 24 24' };

/** Only those that have been earned: the dozens of others are on the Paints page, each with its goal. */
function listPaints(host: Host): Choice[] {
  if (!hasCareer(host)) return [];
  const rows = thingsOf(host.get(careerContent).value, 'paint').flatMap(({ kind, row }) =>
    whyNotReached(host, kind, row.id) === undefined ? [row as PaintRow] : [],
  );
  return [
    { value: '', label: msg('Bare metal'), emblem: STRIPES },
    ...rows.map(({ id, name, coat }) => ({ value: id, label: name, emblem: { ...STRIPES, colour: coat } })),
  ];
}

/** Each pilot's paint. It is kept in the profile, so that it moves house with the rest. */
export const PAINT_OPTION: PilotOption = {
  id: 'paint',
  label: msg('Paint'),
  order: 30,
  choices: listPaints,
  keep(host, player, paint) {
    host
      .get(save)
      .change((profile) => withPaint(profile, player, `${paint}`))
      .catch((error: unknown) => host.get(shell).notify(describeError(error)));
  },
  inFlight: {
    read(run, slot) {
      if (run.revision('career') === 0) return undefined;
      return run.content(paints).find(({ id }) => hashText(id) === run.state(wornPaints)[slot].paint)?.id ?? '';
    },
    change: (paint, slot) => repaintCommand.create({ paint: `${paint}` }, slot),
  },
};
