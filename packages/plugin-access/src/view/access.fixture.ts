import { startupTasks, type ViewPlugin } from '@fourship/core/view';
import access from './index.ts';

/** The plugin less its start-up task, which needs a page. */
export const ACCESS_WITHOUT_PAGE: ViewPlugin = {
  ...access,
  provides: access.provides?.filter(({ key }) => key !== startupTasks.key),
};
