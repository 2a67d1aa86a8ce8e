import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { sceneries } from '@fourship/kit/view';
import { ALL_ART } from './art/all-art.ts';

/** Brings the pictures of every sector's enemies, for a run in which any may be summoned. It draws nothing itself. */
export default function createGuestsLayer(host: Host): Layer {
  host.get(sceneries).addArt(ALL_ART);
  return {};
}
