import type { Migration } from 'kysely';

/** A revision also holds the overlays, the title screen's message and its author. Earlier ones all came from the token. */
export const addOverlays: Migration = {
  async up({ schema }) {
    const revisions = schema.alterTable('liveops_revisions');
    await revisions.addColumn('overlays', 'text', (column) => column.notNull().defaultTo('[]')).execute();
    await revisions.addColumn('message', 'text', (column) => column.notNull().defaultTo('')).execute();
    await revisions.addColumn('by', 'text', (column) => column.notNull().defaultTo('console-token')).execute();
  },
};
