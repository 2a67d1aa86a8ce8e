import type { TrialRequest } from '@fourship/core/console';
import { sampleTrial } from '@fourship/kit/console';
import sim from 'virtual:fourship/sim';

addEventListener('message', ({ data }: MessageEvent<TrialRequest>) => postMessage(sampleTrial(sim, data)));
