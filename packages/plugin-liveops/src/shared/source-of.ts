import type { TunableSource } from '@fourship/core/sim';
import { onChange, type ReadonlySignal } from '@fourship/kit/sim';
import { valuesFor, type Showing } from './overlays.ts';

/** What is live, as the rest of a game or a server follows it. `ownKey` serves those who name no side key. */
export function sourceOf(showing: ReadonlySignal<Showing>, ownKey?: () => string | undefined): TunableSource {
  return {
    current: (sideKey = ownKey?.()) => valuesFor(showing.value, sideKey),
    onChange: (listener) => onChange(showing, () => listener()),
  };
}
