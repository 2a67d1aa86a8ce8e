import { EXPERIMENT } from './fill-store.ts';

/** One request that the console makes. `name` tells apart those with one route. */
export interface ConsoleRequest {
  readonly route: string;
  readonly name?: string;
  readonly body?: object;
  /** It is meant to be refused. */
  readonly refused?: boolean;
}

const READS = [
  '/console/',
  '/metrics',
  '/api/session',
  '/api/tunables',
  '/api/tunables/history',
  '/api/tunables/history?limit=21',
  '/api/runs',
  '/api/runs?limit=100',
  '/api/runs/all',
  '/api/runs/summary',
  '/api/runs/summary?days=1&mode=mission',
  '/api/overlays',
  `/api/overlays/${EXPERIMENT.name}/experiment`,
  '/api/players',
  '/api/errors',
  '/api/operators',
  '/api/rooms',
  '/api/bars',
  '/api/drain',
  '/api/links',
  '/api/boards',
  '/api/board-moderation',
  '/api/board-moderation?board=sector-open&page=300',
  '/api/board-moderation?name=Pilot',
];

/** In an order in which each can succeed. `some` and `all` are values to publish: a few, and one for every key. */
export function consoleRequests(some: object, all: object): ConsoleRequest[] {
  const misspelt = Object.fromEntries(Object.keys(all).map((key) => [`${key}x`, 1]));
  const noWeapons = Object.keys(all).flatMap((key) => /^survival\.weapons\.[^.]+/.exec(key) ?? []);
  const unplayable = Object.fromEntries(noWeapons.map((row) => [`Switch.${row}`, 0]));
  return [
    ...READS.map((path) => ({ route: `GET ${path}` })),
    { route: 'POST /ofrep/v1/evaluate/flags', body: {} },
    { route: 'PUT /api/tunables', body: { values: some } },
    { route: 'PUT /api/tunables', name: 'every key', body: { values: all } },
    { route: 'PUT /api/tunables', name: 'every key misspelt', body: { values: misspelt }, refused: true },
    // The release has no switches.
    ...(noWeapons.length > 0
      ? [{ route: 'PUT /api/tunables', name: 'no weapons', body: { values: unplayable }, refused: true }]
      : []),
    { route: 'PUT /api/overlays/no-swarm', body: { values: { 'Switch.mode.swarm': 0 }, share: 0.1 } },
    { route: 'DELETE /api/overlays/no-swarm' },
    { route: 'PUT /api/message', body: { message: 'Double XP all weekend' } },
    { route: 'POST /api/operators', body: { name: 'ada', role: 'editor' } },
    { route: 'DELETE /api/operators/ada' },
    { route: 'POST /api/bars', body: { address: '192.0.2.1', minutes: 1 } },
    { route: 'DELETE /api/bars/192.0.2.1' },
    { route: 'DELETE /api/links/link-1' },
    { route: 'PUT /api/board-moderation/hidden-names?name=Pilot' },
    { route: 'DELETE /api/board-moderation/hidden-names?name=Pilot' },
    { route: 'PUT /api/board-moderation/barred-owners?owner=owner-1' },
    { route: 'PUT /api/drain' },
    { route: 'DELETE /api/drain' },
  ];
}
