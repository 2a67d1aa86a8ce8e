import { defineService, type Service } from '@fourship/core/sim';

/** The path of this build's command, for starting a worker that has the same plugins. Provided by `serve`. */
export const commandFile: Service<string> = defineService('server.command-file');
