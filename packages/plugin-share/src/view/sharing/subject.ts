import { build, clockTime, type Host, type Run } from '@fourship/core/sim';
import { describeFigures, figures, formatList, readFigures, t } from '@fourship/kit/sim';
import type { Bookmark, Clip } from '@fourship/plugin-replay/contract';
import { MAX_TEXT_LENGTH, type Link } from '../../shared/link.ts';
import type { Standing } from '../challenge/standing.ts';

/** What a player has asked to share. */
export interface Subject {
  /** The run on show. */
  readonly run: Run;
  /** Its replay, or why it has none that a link can carry. */
  readonly clip: Clip | { readonly lacking: string };
  /** How the whole run ended. */
  readonly ending: () => Promise<Standing>;
}

function titleOf(names: readonly string[], mode: string, moment: Bookmark | undefined): string {
  if (!moment) return names.length > 0 ? t('{names} in {mode}', { names: formatList(names), mode }) : mode;
  const time = clockTime(moment.time);
  return names.length > 0
    ? t('{names} in {mode} at {time}', { names: formatList(names), mode, time })
    : t('{mode} at {time}', { mode, time });
}

/** What a preview says of a link to this moment, or with none to the replay's start. */
export function describeLink(host: Host, run: Run, { names }: Clip, moment: Bookmark | undefined): Link {
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const mode = t(scenarios.find(({ id }) => id === run.setup.scenario)?.label ?? run.setup.scenario);
  const named = run.pilots.present.flatMap(({ slot }) => names[slot]?.trim() || []);
  return {
    title: titleOf(named, mode, moment).slice(0, MAX_TEXT_LENGTH),
    description: formatList(describeFigures(run.all(figures), readFigures(run, undefined, 'results'))).slice(
      0,
      MAX_TEXT_LENGTH,
    ),
    time: moment?.time ?? 0,
  };
}
