import { logger, sendProblem } from '@fourship/core/server';
import { FourshipError, parse, type Host } from '@fourship/core/sim';
import { operatorOf, requireRole } from '@fourship/kit/server';
import { ROLES, TOKEN_HOLDER } from '@fourship/kit/sim';
import type { Express } from 'express';
import * as z from 'zod/mini';
import { MAX_NAME_LENGTH } from '../../shared/operators.ts';
import { createOperatorStore } from '../store/operators.ts';

const requestSchema = z.object({ name: z.string(), role: z._default(z.enum(ROLES), 'viewer') });

/** A name goes in paths, logs and spreadsheets, and must not pass for another. */
function readName(typed: string): string {
  const name = typed.trim();
  if (name.length <= MAX_NAME_LENGTH && /^[\p{L}\p{N}]( ?[\p{L}\p{M}\p{N}._@+'’-])*$/u.test(name)) return name;
  throw new FourshipError(
    `A name starts with a letter or a digit, and has at most ${MAX_NAME_LENGTH} letters, digits, single spaces and . _ @ + ' -`,
    { code: 'invalid-name' },
  );
}

/** `/api/operators`, for admins. */
export default function addOperatorRoutes(host: Host, app: Express): undefined {
  const operators = createOperatorStore(host);
  const [admin, problem, log] = [host.get(requireRole)('admin'), host.get(sendProblem), host.get(logger)];

  app.get('/api/operators', admin, async (_request, response) => {
    response.json(await operators.list());
  });

  app.post('/api/operators', admin, async (request, response) => {
    const { name: typed, role } = parse(requestSchema, request.body, 'The body');
    const [name, by] = [readName(typed), operatorOf(response).name];
    const added = await operators.add({ name, role }, by);
    if (!added) {
      const detail = `There is already an operator named ${name}. For a new token or role, revoke them and add them again.`;
      return problem(response, 409, detail, { code: 'name-taken' });
    }
    log.info({ operator: name, role, by }, 'added an operator');
    response.status(201).json(added);
  });

  app.delete('/api/operators/:name', admin, async (request, response) => {
    const [name, by] = [readName(String(request.params.name)), operatorOf(response).name];
    if (name === TOKEN_HOLDER.name) {
      throw new FourshipError(
        "The server's own token cannot be revoked. Change FOURSHIP_CONSOLE_TOKEN or delete the file console-token, and restart.",
      );
    }
    const revoked = await operators.revoke(name, by);
    if (!revoked) return problem(response, 404, `No operator named ${name} has a token.`, { code: 'no-such-operator' });
    log.info({ operator: revoked.name, by }, 'revoked an operator');
    response.json(revoked);
  });
}
