import { serveOptions } from '@fourship/core/server';
import { BRAND, type Host } from '@fourship/core/sim';
import { addToPageHead } from '@fourship/kit/server';
import escapeHtml from 'escape-html';
import type { RequestHandler } from 'express';
import { addressOfLink, LINK_PARAMETER, readLinkId } from '../shared/address.ts';
import { PICTURE_SIZE, type Link } from '../shared/link.ts';
import type { LinkStore } from './link-store.ts';

function tagsOf({ title, description }: Link, url: string, picture: string | undefined): string {
  const properties = {
    type: 'website',
    site_name: BRAND.name,
    title,
    description: description || BRAND.description,
    url,
    ...(picture !== undefined && {
      image: picture,
      'image:type': 'image/jpeg',
      'image:width': `${PICTURE_SIZE.width}`,
      'image:height': `${PICTURE_SIZE.height}`,
      'image:alt': title,
    }),
  };
  return [
    ...Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`),
    `<meta name="twitter:card" content="${picture === undefined ? 'summary' : 'summary_large_image'}">`,
    // A link is for those who are given it.
    '<meta name="robots" content="noindex">',
  ].join('');
}

/** Gives the game's page the Open Graph tags of the link in its address, so that one address serves people and chat apps. */
export function previewLinks(host: Host, store: LinkStore): RequestHandler {
  return async (request, response, next) => {
    const typed = request.query[LINK_PARAMETER];
    const id = typeof typed === 'string' ? readLinkId(typed) : undefined;
    // With the store out of order the page must still open, to say so.
    const found = id === undefined ? undefined : await store.find(id).catch(() => undefined);
    if (id !== undefined && found) {
      const server = host.get(serveOptions).publicUrl ?? `${request.protocol}://${request.host}/`;
      const picture = found.files.includes('picture') ? `${server}api/links/${id}/picture.jpg` : undefined;
      addToPageHead(response, tagsOf(found.link, addressOfLink(server, id), picture));
    }
    next();
  };
}
