import { parse, type Host } from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express } from 'express';
import * as z from 'zod/mini';
import { MAX_MESSAGE_LENGTH } from '../../shared/message.ts';
import type { Amend } from './amend.ts';
import { offeredNote } from './fields.ts';

const bodySchema = z.object({
  message: z.string().check(
    // Pasted text has line breaks, and the title screen has one paragraph.
    z.overwrite((text: string) => text.replace(/\s+/g, ' ').trim()),
    z.maxLength(MAX_MESSAGE_LENGTH),
    z.refine((text) => !/\p{Cc}/u.test(text), 'it holds a control character'),
  ),
  note: offeredNote,
});

/** `/api/message` sets the title screen's message. An empty one takes it away. */
export function addMessageRoute(host: Host, app: Express, amend: Amend): void {
  app.put('/api/message', host.get(requireRole)('editor'), async (request, response) => {
    const { message, note } = parse(bodySchema, request.body, 'The body');
    const published = await amend(request, response, () => ({ message, note }));
    if (published) response.json({ revision: published.revision, message });
  });
}
