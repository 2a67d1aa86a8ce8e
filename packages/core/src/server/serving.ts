import type { Express, RequestHandler, Response } from 'express';
import type { Kysely, Migration } from 'kysely';
import type { IncomingMessage, Server } from 'node:http';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '../sim/host/slots.ts';

/** The server's store. Each plugin owns its tables, and types them with `withTables`. */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  readonly kysely: Kysely<object>;
}

/** Provided by `serve`. */
export const database: Service<Database> = defineService('server.database');

/** Middleware that asks for a viewer's token to read (GET or HEAD), and an editor's otherwise. Provided by `serve`. */
export const requireToken: Service<RequestHandler> = defineService('server.require-token');

/** Middleware that lets pages of any origin read a public route. Add it with `app.all`. Provided by `serve`. */
export const allowAnyOrigin: Service<RequestHandler> = defineService('server.allow-any-origin');

/** Answers with `application/problem+json`. `detail` is a sentence for a person; `more` adds members, such as `code`. */
export type SendProblem = (response: Response, status: number, detail: string, more?: object) => void;

/** Provided by `serve`. */
export const sendProblem: Service<SendProblem> = defineService('server.send-problem');

/**
 * Who sent a request or an upgrade, as a key for rate limits: an IPv4 address, or an IPv6 household's network. It sees
 * past as many proxies as `--trust-proxy` says. Provided by `serve`.
 */
export const clientAddress: Service<(request: IncomingMessage) => string> = defineService('server.client-address');

/** Provided by `serve`. */
export const logger: Service<Logger> = defineService('server.logger');

/** What `/metrics` shows. Provided by `serve`. */
export const metrics: Service<Registry> = defineService('server.metrics');

/** How `serve` was started. */
export interface ServeOptions {
  /** The address that others reach this server at, ending in a slash. Undefined when the flags name none. */
  readonly publicUrl: string | undefined;
  readonly redisUrl: string | undefined;
}

/** Provided by `serve`. It is complete once the server is listening, which is before `sockets` start. */
export const serveOptions: Service<ServeOptions> = defineService('server.serve-options');

/** A plugin's migrations by name, run in order at start-up. Each plugin's are tracked in a table of its own. */
export const migrations: Slot<{
  readonly load: Lazy<(dialect: Database['dialect']) => Record<string, Migration>>;
}> = defineSlot('server.migrations');

/** Undoes a start, at shutdown. */
export type Stop = () => void | Promise<void>;

/**
 * Adds HTTP routes, after the migrations have run. JSON bodies are already parsed and limited. A handler that throws a
 * `FourshipError` answers 422 with its message and code.
 */
export const routes: Slot<{
  readonly load: Lazy<(host: Host, app: Express) => Promise<Stop | undefined> | Stop | undefined>;
}> = defineSlot('server.routes');

/** Takes upgraded connections, such as those of rooms, from the listening server. */
export const sockets: Slot<{ readonly load: Lazy<(host: Host, server: Server) => Promise<Stop>> }> =
  defineSlot('server.sockets');
