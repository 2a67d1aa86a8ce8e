import { wholeNumber } from '@fourship/core/server';
import { FourshipError } from '@fourship/core/sim';
import { Option, type Command } from 'commander';

/** `serve`'s flags, parsed. */
export interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly publicUrl?: string;
  readonly data: string;
  readonly redis?: string;
  readonly database?: string;
  /** How many proxies stand in front. The bare flag means one. */
  readonly trustProxy?: number | true;
}

const readDatabaseUrl = urlOf('--database', ['postgres', 'postgresql']);
const readRedisUrl = urlOf('--redis', ['redis', 'rediss']);

/** Declares `serve`'s flags. */
export function addServeFlags(command: Command): Command {
  return addStoreFlags(command)
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber('--port', 0, 65_535), 4444)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)', notBlank('--host'))
    .option('--lan', 'serve the home network too, and put its address in invitations')
    .addOption(
      withVariable(
        '--public-url <url>',
        'the address that others reach this server at',
        'FOURSHIP_PUBLIC_URL',
        readPublicUrl,
      ),
    )
    .addOption(withVariable('--redis <url>', 'share rooms with other processes', 'FOURSHIP_REDIS_URL', readRedisUrl))
    .option(
      '--trust-proxy [n]',
      'read client addresses from X-Forwarded-For, behind n proxies (1 if left out)',
      wholeNumber('--trust-proxy', 0, 8),
    );
}

/** Declares the flags that say which store to use. */
export function addStoreFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'where the server keeps its token and its SQLite file', notBlank('--data'), '.data')
    .addOption(
      withVariable('--database <url>', 'use PostgreSQL instead of SQLite', 'FOURSHIP_DATABASE_URL', readDatabaseUrl),
    );
}

/** A flag that an environment variable may give instead. Compose files leave unused variables empty, so that is unset. */
function withVariable(flag: string, help: string, variable: string, read: (text: string) => string): Option {
  const option = new Option(flag, help).argParser(read);
  return process.env[variable] === '' ? option : option.env(variable);
}

/** Node listens on every interface when given an empty host, as an unset shell variable would. */
function notBlank(flag: string): (text: string) => string {
  return (text) => {
    if (text.trim() === '') throw new FourshipError(`${flag} must not be empty.`);
    return text;
  };
}

/** The messages do not repeat the text, which may hold a password. */
function urlOf(flag: string, schemes: readonly string[]): (text: string) => string {
  return (text) => {
    const url = text.trim().replace(/^\w+/, (scheme) => scheme.toLowerCase());
    if (!schemes.some((scheme) => url.startsWith(`${scheme}://`))) {
      throw new FourshipError(`${flag} must be an address that starts with ${schemes.join(':// or ')}://.`);
    }
    if (isWellFormed(url)) return url;
    throw new FourshipError(`${flag} is not a valid address. In a password, write # / ? and % as %23 %2F %3F and %25.`);
  };
}

function isWellFormed(url: string): boolean {
  try {
    // PostgreSQL's address for a Unix socket has no host.
    const { username, password } = new URL(url.replace('@/', '@localhost/'));
    decodeURIComponent(`${username}:${password}`);
    return true;
  } catch {
    return false;
  }
}

function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const extras = url ? url.username + url.password + url.search + url.hash : '';
  if (!url || !/^https?:$/.test(url.protocol) || extras !== '') {
    throw new FourshipError('--public-url must be a plain address, such as https://play.example.org/.');
  }
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}
