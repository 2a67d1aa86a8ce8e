import { defineService, type Point, type Service } from '@fourship/core/sim';

/** What a sound warns of, for a player who cannot hear it. */
export interface Warning {
  /** A few words of English, marked with `msg`. */
  readonly words: string;
  /** Where in the world it came from, if that is out of view. */
  readonly from?: Readonly<Point>;
}

/** Is told of whatever a `Speaker` warns of. A plugin may provide it. */
export const showWarning: Service<(warning: Warning) => void> = defineService('view.show-warning', () => undefined);
