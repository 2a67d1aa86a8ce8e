import { onTestFinished, vi } from 'vitest';
import { startGame } from '../game.fixture.ts';

/** A game, and all that it posts. `server.answer` gives each post's status, or throws as a lost connection does. */
export async function startReportingGame(options: Parameters<typeof startGame>[1] = {}, answer = () => 204) {
  const posts: { url: string; body: Record<string, unknown> }[] = [];
  const server = { answer };
  const game = await startGame(async (url, { body }) => {
    if (!body) return Response.json({ revision: 9, values: {} });
    const status = server.answer();
    if (status === 204) posts.push({ url, body: JSON.parse(body as string) });
    return new Response(null, { status });
  }, options);
  await game.wait(300);
  const sent = (route: string) => posts.filter(({ url }) => url.endsWith(`/api/${route}`)).map(({ body }) => body);
  return { ...game, server, posts, sent };
}

/** Gives the test's games one local storage. */
export function stubLocalStorage() {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  onTestFinished(() => void vi.unstubAllGlobals());
}
