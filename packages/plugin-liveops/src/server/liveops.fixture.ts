import { startTestServer, type TestServerOptions } from '@fourship/kit/testing/server';
import { toy } from '../shared/toy.fixture.ts';
import liveops from './index.ts';

export const REPORT = {
  mode: 'toy',
  pilots: [{ hull: 'dart', level: 7, weapons: [{ id: 'gun', level: 2 }] }],
  ticks: 5400,
  outcome: 'lost',
  revision: 0,
} as const;

/** The real server with liveops and a toy game. */
export async function serveLiveops(options: TestServerOptions = {}) {
  const server = await startTestServer({ server: [liveops], sim: [toy], ...options });
  const tag = async () => (await server.request('/api/tunables')).headers.get('ETag')!;
  return {
    ...server,
    tag,
    read: async (path: string) => (await server.signed(path)).json(),
    publish: async (values: unknown, note?: unknown, ifMatch?: string) =>
      server.signed('/api/tunables', {
        method: 'PUT',
        headers: { 'If-Match': ifMatch ?? (await tag()) },
        body: JSON.stringify({ values, note }),
      }),
    putOverlay: (name: string, body: unknown, headers: Record<string, string> = {}) =>
      server.signed(`/api/overlays/${name}`, { method: 'PUT', headers, body: JSON.stringify(body) }),
    report: (body: unknown, type = 'application/json') =>
      server.request('/api/runs', { method: 'POST', headers: { 'Content-Type': type }, body: JSON.stringify(body) }),
  };
}
