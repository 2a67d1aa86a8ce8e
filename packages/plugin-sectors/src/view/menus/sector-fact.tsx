import { t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { sectorOf } from '../../sim/sectors.ts';

/** The sector that a run was flown in, for the results. */
export default function SectorFact({ run }: ResultsPanelProps): JSX.Element | null {
  const sector = sectorOf(run);
  return sector ? <span data-testid="sector">{t(sector.name)}</span> : null;
}
