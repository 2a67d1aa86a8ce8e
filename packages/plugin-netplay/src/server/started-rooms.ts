import { defineService, type Service } from '@fourship/core/sim';
import type { Directory } from './hosting/directory.ts';
import type { Telemetry } from './hosting/telemetry.ts';

/** Where the routes meet the rooms. Routes are added before the server listens, and rooms can start only after. */
export interface StartedRooms {
  current?: { readonly directory: Directory; readonly telemetry: Telemetry };
}

/** Provided by this plugin, for itself. */
export const startedRooms: Service<StartedRooms> = defineService('netplay.started-rooms');
