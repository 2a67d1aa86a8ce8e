import { build, defineService, type Host, type Service } from '@fourship/core/sim';
import { computed } from '@fourship/kit/sim';
import { liveValues } from '@fourship/kit/view';
import { readCatalogue, type Catalogue } from '../../shared/catalogue.ts';

/** The hangar provides this to its own screens. */
export const catalogue: Service<Catalogue> = defineService('hangar.catalogue');

/** The catalogue at its live prices and stats, less whatever is switched off at the moment. What a player has bought stays theirs meanwhile. */
export function followCatalogue(host: Host): Catalogue {
  const current = computed(() => readCatalogue(host.get(build).sim, liveValues(host).values));
  return {
    get hulls() {
      return current.value.hulls;
    },
    get weapons() {
      return current.value.weapons;
    },
  };
}
