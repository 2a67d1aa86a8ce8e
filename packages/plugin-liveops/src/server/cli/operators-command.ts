import { FourshipError, type Host } from '@fourship/core/sim';
import { withTokenFlags, type RemoteFlags } from '@fourship/kit/server';
import { ROLES, type Role } from '@fourship/kit/sim';
import type { Command } from 'commander';

/** `fourship operators`. */
export function addOperatorsCommand(program: Command, host: Host): void {
  const operators = program.command('operators').description("add, revoke and list a server's operators");
  withTokenFlags(operators.command('add'))
    .description('add an operator, and print their token once')
    .argument('<name>', 'what History calls them')
    .option('--role <role>', ROLES.join(', '), readRole, 'viewer')
    .action(async (name: string, flags: RemoteFlags & { role: Role }) =>
      (await import('./operators.ts')).add(host, { name, role: flags.role }, flags),
    );
  withTokenFlags(operators.command('revoke'))
    .description("end an operator's token at once")
    .argument('<name>', 'the operator')
    .action(async (name: string, flags: RemoteFlags) => (await import('./operators.ts')).revoke(host, name, flags));
  withTokenFlags(operators.command('list'))
    .description('list the operators, and those who were revoked')
    .action(async (flags: RemoteFlags) => (await import('./operators.ts')).list(host, flags));
}

function readRole(text: string): Role {
  const role = ROLES.find((known) => known === text.trim().toLowerCase());
  if (role) return role;
  throw new FourshipError(`--role must be viewer, editor or admin, not ${JSON.stringify(text)}.`);
}
