import { flyTrial } from '@fourship/core/console';
import { defineService, messageOf, type Host, type Service, type Trial, type TunableValues } from '@fourship/core/sim';
import { createCell, type Watched } from '../../shared/cell.ts';
import { sampleTicks, type Pair } from './compare.ts';

/** What to fly. Both sets of values are whole and within bounds. */
export interface PreviewRequest {
  readonly trials: readonly Trial[];
  readonly seeds: number;
  readonly live: TunableValues;
  readonly draft: TunableValues;
}

/** One trial, flown on every seed. */
export interface FlownTrial {
  readonly trial: Trial;
  readonly pairs: readonly Pair[];
}

/** The latest preview. */
export interface Preview {
  readonly request: PreviewRequest;
  readonly state: 'flying' | 'done' | 'cancelled' | 'failed';
  readonly runsFlown: number;
  /** The trials that are complete. */
  readonly flown: readonly FlownTrial[];
  readonly fault?: string;
}

/** Runs previews, which go on and stay on show while other tabs are open. */
export interface Previewer extends Watched<Preview | undefined> {
  readonly start: (request: PreviewRequest) => Promise<void>;
  readonly cancel: () => void;
}

/** Made once for the page. */
export const previewer: Service<Previewer> = defineService('liveops.previewer');

/** Starting a preview cancels the one before. */
export function createPreviewer(host: Host): Previewer {
  const fly = host.get(flyTrial);
  const latest = createCell<Preview | undefined>(undefined);
  let flight = new AbortController();

  async function start(request: PreviewRequest): Promise<void> {
    flight.abort();
    const own = (flight = new AbortController());
    let preview: Preview = { request, state: 'flying', runsFlown: 0, flown: [] };
    const update = (change: Partial<Preview>): void => {
      if (flight === own) latest.set((preview = { ...preview, ...change }));
    };

    async function flyPair(trial: Trial, seed: number): Promise<Pair> {
      const ticksBetweenSamples = sampleTicks(trial.ticks).every;
      const [live, draft] = await Promise.all(
        [request.live, request.draft].map(async (tunables) => {
          const result = await fly({ trial, seed, tunables, ticksBetweenSamples }, own.signal);
          update({ runsFlown: preview.runsFlown + 1 });
          return result;
        }),
      );
      return { seed, live, draft };
    }

    update({});
    try {
      for (const trial of request.trials) {
        const pairs = await Promise.all(Array.from({ length: request.seeds }, (_, at) => flyPair(trial, at + 1)));
        update({ flown: [...preview.flown, { trial, pairs }] });
      }
      update({ state: 'done' });
    } catch (error) {
      update(own.signal.aborted ? { state: 'cancelled' } : { state: 'failed', fault: messageOf(error) });
      own.abort();
    }
  }

  return { current: latest.current, onChange: latest.onChange, start, cancel: () => flight.abort() };
}
