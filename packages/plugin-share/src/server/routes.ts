import {
  allowAnyOrigin,
  clientAddress,
  database,
  requireToken,
  sendProblem,
  serveOptions,
  type Stop,
} from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { ownerOf, repeat } from '@fourship/kit/server';
import { limitRequests, readUpload } from '@fourship/kit/server/http';
import type { Express, Request, RequestHandler, Response } from 'express';
import { linkLimits } from '../contract/index.ts';
import { addressOfLink, readLinkId } from '../shared/address.ts';
import { linkDocument, type KeptLink, type Link, type LinkFile } from '../shared/link.ts';
import { noSuchLink } from '../shared/refusals.ts';
import { MAX_UPLOAD_BYTES } from '../shared/upload.ts';
import { checkUpload } from './check-upload.ts';
import { createDailyBudget } from './daily-budget.ts';
import { LinkStore, weightOf } from './link-store.ts';
import { previewLinks } from './preview.ts';

/** From one address, each minute. Opening a link takes three requests. */
const PER_MINUTE = { links: 10, requests: 300 };

const SWEEP_MS = 10 * 60 * 1000;

const FILES: readonly { readonly path: string; readonly name: LinkFile; readonly type: string }[] = [
  { path: 'replay', name: 'replay', type: 'application/octet-stream' },
  { path: 'moment', name: 'moment', type: 'application/octet-stream' },
  { path: 'picture.jpg', name: 'picture', type: 'image/jpeg' },
];

const idIn = ({ params }: Request): string => readLinkId(String(params.id)) ?? '';

/** The routes of links. Anybody may make or open one, from any origin, since a static build may be hosted anywhere. */
export default function addLinkRoutes(host: Host, app: Express): Stop {
  const limits = host.get(linkLimits);
  const store = new LinkStore(host.get(database), limits);
  const withinBudget = createDailyBudget(limits.dailyBytesPerAddress);
  const limited = limitRequests(host, PER_MINUTE.requests, 'requests');

  function withAddress(link: KeptLink): KeptLink {
    const { publicUrl } = host.get(serveOptions);
    return { ...link, url: publicUrl && addressOfLink(publicUrl, link.id) };
  }

  function answerWith(answer: (id: string, link: Link, response: Response) => Promise<void>): RequestHandler {
    return async (request, response) => {
      const [id, { message, code }] = [idIn(request), noSuchLink()];
      const found = await store.find(id);
      if (!found) return host.get(sendProblem)(response, 404, message, { code });
      // Checked at each use, so that a link is gone as soon as it is withdrawn.
      await answer(id, found.link, response.set('Cache-Control', 'no-cache'));
    };
  }

  async function sendList(response: Response, owner?: string): Promise<void> {
    response.set('Cache-Control', 'no-store').json((await store.list(owner)).map(withAddress));
  }

  app.get(['/', '/index.html'], previewLinks(host, store));

  app.get('/api/links', host.get(requireToken), (_request, response) => sendList(response));
  app.delete('/api/links/:id', host.get(requireToken), async (request, response) => {
    await store.remove(idIn(request));
    response.status(204).end();
  });

  app.use('/api/links', host.get(allowAnyOrigin));
  app.post(
    '/api/links',
    limitRequests(host, PER_MINUTE.links, 'links'),
    readUpload(host, MAX_UPLOAD_BYTES),
    async (request, response) => {
      const [owner, upload] = [ownerOf(request), checkUpload(host, request.body as Buffer)];
      const kept = await withinBudget(host.get(clientAddress)(request), weightOf(upload), () =>
        store.add(owner, upload),
      );
      response.status(201).json(withAddress(kept));
    },
  );
  app.get('/api/links/mine', limited, (request, response) => sendList(response, ownerOf(request)));
  app.post('/api/links/:id/withdrawal', limited, async (request, response) => {
    await store.remove(idIn(request), ownerOf(request));
    response.status(204).end();
  });
  app.get(
    '/api/links/:id',
    limited,
    answerWith(async (id, link, response) => {
      response.json(linkDocument.write(link));
      // A link still opens when the disk is full.
      await store.noteVisit(id).catch(() => undefined);
    }),
  );
  for (const { path, name, type } of FILES) {
    app.get(
      `/api/links/:id/${path}`,
      limited,
      answerWith(async (id, _link, response) => {
        const content = await store.readFile(id, name);
        if (content) response.type(type).send(content);
        else response.status(204).end();
      }),
    );
  }

  const sweeping = repeat(host, SWEEP_MS, 'delete expired links', () => store.sweep());
  return () => clearInterval(sweeping);
}
