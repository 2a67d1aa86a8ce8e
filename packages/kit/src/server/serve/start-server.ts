import * as serving from '@fourship/core/server';
import { build, createHost, type Host } from '@fourship/core/sim';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino, type Logger } from 'pino';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { commandFile } from '../command-file.ts';
import type { CommandEnvironment } from '../environment.ts';
import { operatorSources, requireRole } from '../operators.ts';
import { SOURCE_MAPS, sourceMapFolders } from '../source-maps.ts';
import { addressBehind } from './access/client-address.ts';
import { createGate } from './access/gate.ts';
import { findToken } from './access/token.ts';
import { chooseAddresses } from './addresses.ts';
import type { ServeFlags } from './flags.ts';
import { createApp } from './http/create-app.ts';
import { createHttpServer } from './http/create-server.ts';
import { allowAnyOrigin } from './http/headers.ts';
import { sendProblem } from './http/problems.ts';
import { drain, listen } from './listen.ts';
import { migrate } from './store/migrate.ts';
import { openDatabase } from './store/open-database.ts';

/** A server that is ready. */
export interface RunningServer {
  /** For this machine, with no slash at the end. */
  readonly url: string;
  readonly publicUrl: string | undefined;
  readonly signInLink: string;
  readonly host: Host;
  /** Closes the rooms, answers what is under way and closes the store. A second call joins the first. */
  stop(): Promise<void>;
}

/** Opens the store, runs every server slot and listens. If a step fails, those before it are undone. */
export async function startServer(
  environment: CommandEnvironment,
  flags: ServeFlags,
  token?: string,
): Promise<RunningServer> {
  const log = pino(
    {
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: environment.stderr },
  );
  const stops: serving.Stop[] = [];
  try {
    const addresses = chooseAddresses(flags, networkInterfaces);
    const proxies = Number(flags.trustProxy ?? 0);
    const clientAddress = addressBehind(proxies);
    const gate = createGate(findToken(token, flags.data), clientAddress);
    stops.push(() => gate.close());
    const database = await openDatabase(flags, log, (stop) => stops.push(stop));
    const registry = new Registry();
    collectDefaultMetrics({ register: registry });
    const options = { publicUrl: flags.publicUrl, redisUrl: flags.redis };

    const host = createHost(environment.server, [
      build.provide(() => environment.build),
      serving.allowAnyOrigin.provide(() => allowAnyOrigin),
      serving.clientAddress.provide(() => clientAddress),
      serving.database.provide(() => database),
      serving.logger.provide(() => log),
      serving.metrics.provide(() => registry),
      serving.requireToken.provide(() => gate.requireToken),
      serving.sendProblem.provide(() => sendProblem),
      serving.serveOptions.provide(() => options),
      commandFile.provide(() => fileURLToPath(new URL('cli.js', environment.folder))),
      requireRole.provide(() => gate.requireRole),
      sourceMapFolders.provide(() =>
        [fileURLToPath(environment.folder), flags.data].map((folder) => resolve(folder, SOURCE_MAPS)),
      ),
    ]);
    await migrate(host);
    for (const { load } of host.all(operatorSources)) gate.addSource((await load()).default(host));
    const app = await createApp(host, gate, environment.folder, (stop) => stops.push(stop));
    const server = createHttpServer(app.set('trust proxy', proxies));
    const port = await listen(server, addresses.listenOn, flags.port);
    stops.push(() => drain(server));
    options.publicUrl = addresses.publicUrl(port);
    for (const { load } of host.all(serving.sockets)) stops.push(await (await load()).default(host, server));
    // The first thing to stop, so that players whose rooms are handed over come back through another process.
    stops.push(() => void server.close());

    log.info({ port, store: database.dialect }, 'listening');
    const url = addresses.localUrl(port);
    let stopping: Promise<void> | undefined;
    return {
      url,
      publicUrl: options.publicUrl,
      signInLink: `${flags.publicUrl ?? `${url}/`}console/#code=${gate.signInCode}`,
      host,
      stop: () => (stopping ??= undo(stops, log).then(() => log.info('stopped'))),
    };
  } catch (error) {
    await undo(stops, log);
    throw error;
  }
}

/** Last first, and on past a failure, so that the store is always closed. */
async function undo(stops: readonly serving.Stop[], log: Logger): Promise<void> {
  for (const stop of stops.toReversed()) {
    try {
      await stop();
    } catch (error) {
      log.error({ err: error }, 'a part of the server did not stop cleanly');
    }
  }
}
