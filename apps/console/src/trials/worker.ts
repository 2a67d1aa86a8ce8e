import type { TrialRequest } from '@fourship/core/console';
import sim from 'virtual:fourship/sim';
import { sampleTrial } from './sample-trial.ts';

addEventListener('message', ({ data }: MessageEvent<TrialRequest>) => postMessage(sampleTrial(sim, data)));
