import { defineService, type Service } from '@fourship/core/sim';

/** Whether a name may stand on a board. */
export type NameFilter = (name: string) => boolean | Promise<boolean>;

/** On the server. The stock one refuses English profanity: `replace` or `wrap` it in a plugin's `./server` entry. */
export const nameFilter: Service<NameFilter> = defineService('boards.name-filter');
