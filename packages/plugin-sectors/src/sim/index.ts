import { definePlugin, type SimPlugin } from '@fourship/core/sim';

const plugin: SimPlugin = definePlugin({ id: 'sectors', core: { min: 2 }, revision: 1, requires: ['survival'] });

export default plugin;
