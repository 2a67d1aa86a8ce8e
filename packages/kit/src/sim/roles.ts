/** From least to most. A viewer reads, an editor also changes the live game, and an admin also manages people. */
export const ROLES = ['viewer', 'editor', 'admin'] as const;

/** What an operator may do. */
export type Role = (typeof ROLES)[number];

/** Somebody who holds a token for the server. */
export interface Operator {
  readonly name: string;
  readonly role: Role;
}

/** Whoever holds the server's own token. Nobody else can be given this name. */
export const TOKEN_HOLDER: Operator = { name: 'console-token', role: 'admin' };

/** Why an operator may not do what needs a role, as a sentence. It is undefined when they may. */
export function roleRefusal({ name, role }: Operator, needed: Role): string | undefined {
  if (ROLES.indexOf(role) >= ROLES.indexOf(needed)) return undefined;
  return `This needs an ${needed}, and ${name} is ${role === 'viewer' ? 'a' : 'an'} ${role}.`;
}
