import { flyTrial } from '@fourship/core/console';
import { defineService, messageOf, type Host, type Service, type Trial, type TunableValues } from '@fourship/core/sim';
import { signal, type ReadonlySignal } from '@fourship/kit/sim';
import { sampleTicks, type Pair } from './compare.ts';

/** What to fly. Both sets of values are ones that the build can use. */
export interface PreviewRequest {
  readonly trials: readonly Trial[];
  readonly seeds: number;
  readonly live: TunableValues;
  readonly draft: TunableValues;
  /** Whose `draft` it is, so that the draft and each overlay show only their own preview. */
  readonly owner?: string;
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
export interface Previewer {
  readonly latest: ReadonlySignal<Preview | undefined>;
  readonly start: (request: PreviewRequest) => Promise<void>;
  readonly cancel: () => void;
}

/** Made once for the page. */
export const previewer: Service<Previewer> = defineService('liveops.previewer');

/** Starting a preview cancels the one before. */
export function createPreviewer(host: Host): Previewer {
  const fly = host.get(flyTrial);
  const latest = signal<Preview>();
  let underWay = new AbortController();

  async function start(request: PreviewRequest): Promise<void> {
    underWay.abort();
    const own = (underWay = new AbortController());
    let preview: Preview = { request, state: 'flying', runsFlown: 0, flown: [] };
    const update = (change: Partial<Preview>): void => {
      if (underWay === own) latest.value = preview = { ...preview, ...change };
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

  return { latest, start, cancel: () => underWay.abort() };
}
