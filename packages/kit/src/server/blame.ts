import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ECONNREFUSED: 'no server is listening there',
};

/** For `catch`: throws a file's or a connection's fault as one sentence, which starts with `what`. */
export function blame(what: string): (error: unknown) => never {
  return (error) => {
    if (isFourshipError(error)) throw error;
    // Where a name has two addresses, as localhost does, Node's error has a code but an empty message.
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new FourshipError(`${what}: ${CAUSES[cause.code ?? ''] ?? (messageOf(cause) || cause.code)}.`);
  };
}
