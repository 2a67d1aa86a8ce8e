import { defineService, type Service } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';
import type { OverlayForm } from './form-state.ts';

/** The form that is open. It outlives a visit to another tab. */
export const openForm: Service<Signal<OverlayForm | undefined>> = defineService('liveops.overlay-form');
