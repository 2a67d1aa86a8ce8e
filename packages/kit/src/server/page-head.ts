import type { Response } from 'express';

const added = new WeakMap<Response, string>();

/** From a route for `/` that then calls `next`: adds HTML to the head of the game's page. It must be escaped already. */
export function addToPageHead(response: Response, html: string): void {
  added.set(response, pageHeadOf(response) + html);
}

/** All that has been added. */
export function pageHeadOf(response: Response): string {
  return added.get(response) ?? '';
}
