// Keeps one whole build for playing offline. Assets are named by their content, so a page can only ever load its own
// build's. A new worker never skips waiting: the old build's files stay for as long as any page might need them.

/** The build puts these in front of this file. */
declare const BUILD: { readonly id: string; readonly files: readonly string[] };

// The DOM's types and a worker's cannot be loaded together, so the little that is used is declared here.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** How long a slow network may keep a player from the offline copy. */
const PAGE_TIMEOUT_MS = 3000;

const { scope } = worker.registration;
// Several games may share an origin, as on itch.io.
const cachePrefix = `fourship ${scope} `;
const cacheName = cachePrefix + BUILD.id;

async function keepBuild(): Promise<void> {
  const page = await fetch(scope, { cache: 'no-cache' });
  // The site may have been updated again since this worker was fetched.
  if (!page.ok || !(await page.clone().text()).includes(BUILD.id)) throw new Error('The page is from another build.');
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files);
  await cache.put(scope, page);
}

async function dropOtherBuilds(): Promise<void> {
  const names = await caches.keys();
  // Those made later belong to a worker that is still installing.
  const older = names.slice(0, names.indexOf(cacheName)).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The newest page, so that a reload updates; or this build's when the network fails or stalls. */
async function openPage(request: Request): Promise<Response> {
  const kept = await caches.match(scope, { cacheName, ignoreVary: true });
  const fetched = fetch(request.url, { cache: 'no-cache', redirect: 'manual' });
  if (!kept) return fetched;
  const stalled = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), PAGE_TIMEOUT_MS));
  const answered = fetched.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept);
  return Promise.race([answered, stalled]);
}

async function openFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepBuild()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  if (request.mode === 'navigate' && (path === '' || path === 'index.html')) event.respondWith(openPage(request));
  else if (path.startsWith('assets/')) event.respondWith(openFile(request));
});
