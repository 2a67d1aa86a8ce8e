// Keeps one whole build for playing offline. Assets are named by their content, so a page can only ever load its own
// build's. A new worker never skips waiting: the old build's files stay for as long as any page might need them.

/** The build puts this in front of this file. What is `onDemand` is kept only once a page has asked for it. */
declare const BUILD: { readonly id: string; readonly files: readonly string[]; readonly onDemand: readonly string[] };

// The DOM's types and a worker's cannot be loaded together, so the little that is used is declared here.
interface WorkerEvent {
  readonly request: Request;
  readonly data: readonly string[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void;
};

/** How long a slow network may keep a player from the offline copy. */
const PAGE_TIMEOUT_MS = 3000;

/** A browser has six connections to a host. Were they all taken, a request for a seat would wait for the whole build. */
const FILES_AT_ONCE = 3;

const PAGE = 'index.html';

const { scope } = worker.registration;
// Several games may share an origin, as on itch.io.
const cachePrefix = `fourship ${scope} `;
const cacheName = cachePrefix + BUILD.id;

async function keepFiles(files: readonly string[]): Promise<void> {
  const waiting = files.values();
  async function keepInTurn(): Promise<void> {
    for (const file of waiting) {
      const cache = await caches.open(cacheName);
      if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
    }
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, keepInTurn));
}

async function keepBuild(): Promise<void> {
  // By its name, since some hosts answer a folder with an error or a listing.
  const page = await fetch(PAGE, { cache: 'no-cache' });
  // The site may have been updated again since this worker was fetched.
  if (!page.ok || !(await page.clone().text()).includes(BUILD.id)) throw new Error('The page is from another build.');
  const cache = await caches.open(cacheName);
  await keepFiles(BUILD.files);
  for (const file of BUILD.onDemand) {
    const fromOlderBuild = await caches.match(file, { ignoreVary: true });
    if (fromOlderBuild) await cache.put(file, fromOlderBuild);
  }
  // A copy, because a browser will not open a page that came through a redirect.
  await cache.put(scope, new Response(page.body, page));
}

/** Keeps whichever of the addresses that a page has fetched are on demand. */
function keepUsed(addresses: readonly string[]): Promise<void> {
  return keepFiles(BUILD.onDemand.filter((path) => addresses.includes(scope + path)));
}

async function dropOtherBuilds(): Promise<void> {
  const names = await caches.keys();
  // Those made later belong to a worker that is still installing.
  const older = names.slice(0, names.indexOf(cacheName)).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The newest page, so that a reload updates; or this build's when the network fails or stalls. */
async function openPage(request: Request, isFolder: boolean): Promise<Response> {
  const kept = await caches.match(scope, { cacheName, ignoreVary: true });
  const fetched = fetch(request.url, { cache: 'no-cache', redirect: 'manual' });
  if (!kept) return fetched;
  const stalled = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), PAGE_TIMEOUT_MS));
  const answered = fetched
    .then((response) => {
      // An installed game starts at the folder, whether or not its host has an index for it.
      const lacksIndex = isFolder && [403, 404].includes(response.status);
      if (lacksIndex) return Response.redirect(scope + PAGE + new URL(request.url).search);
      return response.status >= 500 ? kept : response;
    })
    .catch(() => kept);
  return Promise.race([answered, stalled]);
}

async function openFile(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && BUILD.onDemand.includes(path)) {
    // With storage full, the page still has its file.
    await (await caches.open(cacheName)).put(request, response.clone()).catch(() => undefined);
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(keepBuild()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener('message', (event) => event.waitUntil(keepUsed(event.data)));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  if (request.mode === 'navigate' && ['', PAGE].includes(path)) event.respondWith(openPage(request, path === ''));
  else if (path.startsWith('assets/')) event.respondWith(openFile(request, path));
});
