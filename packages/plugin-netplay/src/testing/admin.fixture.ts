import { TOKEN } from '../../../../e2e/support/server.ts';

const Authorization = `Bearer ${TOKEN}`;

/** Pilots take no harm, so that no run ends under a test. */
export const HARMLESS = { 'Pilot.DAMAGE_TAKEN': 0 };

/** Nor does a level-up take anybody's controls, in a run that starts with these. */
export const CALM = {
  ...HARMLESS,
  'Cards.XP_GAIN': 0.1,
  ...Object.fromEntries([0, 1, 2].map((at) => [`survival.mechanics.levels.params.dueSeconds.${at}`, 3600])),
};

/** Reads one of the built server's routes that need the token. */
export async function readSigned(url: string, path: string) {
  return (await fetch(`${url}${path}`, { headers: { Authorization } })).text();
}

/** Sends a request with the token, and no body. */
export function sendSigned(url: string, method: string, path: string) {
  return fetch(`${url}${path}`, { method, headers: { Authorization } });
}

/** Replaces the built server's overrides. */
export async function publish(url: string, values: Record<string, number>) {
  const revision = (await fetch(`${url}/api/tunables`)).headers.get('ETag')!;
  return fetch(`${url}/api/tunables`, {
    method: 'PUT',
    headers: { Authorization, 'If-Match': revision, 'Content-Type': 'application/json' },
    body: JSON.stringify({ values, note: 'For a test' }),
  }).then(async (response) => {
    if (!response.ok) throw new Error(await response.text());
  });
}
