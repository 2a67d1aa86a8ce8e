import { defineService, type Service } from './host/slots.ts';

/** What the pilots of a run may know about. Layers, radar, sound and the autopilot all ask this. */
export interface Sight {
  /** Nothing is hidden, so a hot loop may skip `sees`. */
  readonly total: boolean;
  sees(x: number, y: number): boolean;
}

/** A run's sight. With no provider it sees everything. */
export const sight: Service<Sight> = defineService<Sight>('sight', { total: true, sees: () => true });
