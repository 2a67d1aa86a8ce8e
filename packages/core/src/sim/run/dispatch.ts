import type { CommandHandler } from '../commands.ts';
import { FourshipError } from '../errors.ts';
import type { SentCommand } from '../frames/frame.ts';
import { indexByKey } from '../host/plugins.ts';
import { parse } from '../schema.ts';
import type { TickContext } from './context.ts';
import { presentPilot } from './core-commands.ts';

/** Checks one command and carries it out. One that is refused throws a `FourshipError` and changes nothing. */
export type Dispatch = (context: TickContext, command: SentCommand) => void;

/** Routes commands to the handlers that these plugins declare. */
export function createDispatch(plugins: readonly { id: string; commands?: readonly CommandHandler[] }[]): Dispatch {
  const handlers = indexByKey(
    plugins,
    'command',
    ({ commands }) => commands,
    ({ type }) => type,
  );
  return (context, { type, pilot, data }) => {
    const handler = handlers.get(type)?.item;
    if (!handler) throw new FourshipError(`There is no command "${type}" in this run.`);
    if ((handler.from === 'pilot') !== (pilot !== undefined)) {
      throw new FourshipError(`Only ${handler.from === 'pilot' ? 'a pilot' : 'the driver'} may send "${type}".`);
    }
    const sender = pilot === undefined ? undefined : presentPilot(context, pilot);
    handler.apply(context, parse(handler.schema, data, `The command "${type}"`), sender);
  };
}
