import { defineService, type Service } from '@fourship/core/sim';
import type { Directory } from './hosting/directory.ts';
import type { LocalRooms } from './hosting/local-rooms.ts';
import type { Placement } from './hosting/placement.ts';
import type { Scheduler } from './load/scheduler.ts';
import type { Telemetry } from './hosting/telemetry.ts';

/** Where the routes meet the rooms. Routes are added before the server listens, and rooms can start only after. */
export interface StartedRooms {
  current?: {
    readonly directory: Directory;
    readonly local: LocalRooms;
    readonly placement: Placement;
    readonly scheduler: Scheduler;
    readonly telemetry: Telemetry;
  };
}

/** Provided by this plugin, for itself. */
export const startedRooms: Service<StartedRooms> = defineService('netplay.started-rooms');
