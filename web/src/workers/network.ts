// The default network: fetched once, and then kept for offline use.

let fetched: Promise<Blob> | undefined;

export function fetchDefaultNetwork(): Promise<Blob> {
  fetched ??= download().catch((error: unknown) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

async function download(): Promise<Blob> {
  if (NETWORK === null) throw new Error("this site has no network");
  const url = new URL(NETWORK.file, import.meta.url);
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept.blob();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const file = await response.blob();
  if (cache) await replace(cache, url, file).catch(() => undefined);
  return file;
}

async function openCache(): Promise<Cache> {
  return caches.open(`hoshi network ${new URL("..", import.meta.url).pathname}`);
}

async function replace(cache: Cache, url: URL, file: Blob): Promise<void> {
  const older = await cache.keys();
  await cache.put(url, new Response(file));
  await Promise.all(older.map((request) => cache.delete(request)));
}
