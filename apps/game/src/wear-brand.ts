import { BRAND } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';

/** Gives the stylesheets the palette that the ships are drawn in, as `--p1` to `--p4` and `--brand-accent`. */
export function wearBrand({ style }: HTMLElement): void {
  BRAND.pilotColours.forEach((colour, slot) => style.setProperty(`--p${slot + 1}`, cssColour(colour)));
  style.setProperty('--brand-accent', cssColour(BRAND.accent));
}
