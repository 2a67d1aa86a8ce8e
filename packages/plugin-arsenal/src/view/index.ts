import { defineViewPlugin, type ViewPlugin } from '@fourship/core/view';

const view: ViewPlugin = defineViewPlugin({ id: 'arsenal', core: { min: 2 }, provides: [] });

export default view;
