import type { Host } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { TUTORIAL } from '../../sim/progress.ts';

/** Starts the tutorial for P1 alone. */
export default function launchTutorial(host: Host): void {
  host.get(couch).start({ scenario: TUTORIAL, solo: true });
}
