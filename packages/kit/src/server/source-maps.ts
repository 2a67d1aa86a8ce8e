import { defineService, type Service } from '@fourship/core/sim';

/** The name of the folder, beside `game/`, in which a build puts the game's source maps. They are never served. */
export const SOURCE_MAPS = 'source-maps';

/** Where source maps may be: in this build, and in the data folder for other builds'. Provided by `serve`. */
export const sourceMapFolders: Service<readonly string[]> = defineService('server.source-map-folders');
