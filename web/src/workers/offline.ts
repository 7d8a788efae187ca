// The service worker. A new version is fetched whole, and waits until no tab shows the old one.
// Games are not in its caches, so an update cannot touch them.

import { openGame, showNotice } from "./notices";

declare const self: ServiceWorkerGlobalScope;

const home = self.registration.scope;
const family = `hoshi app ${home} `;
const name = family + OFFLINE.version;

async function install(): Promise<void> {
  const cache = await caches.open(name);
  // The names of assets change with their content. Other files may be stale in the HTTP cache.
  const request = (file: string): Request =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  await cache.addAll(OFFLINE.files.map(request));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: name, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onpush = (event) => event.waitUntil(showNotice(event));
self.onnotificationclick = (event) => event.waitUntil(openGame(event));
self.onfetch = (event) => {
  const { method, url } = event.request;
  // A network's download may last longer than a browser lets this worker run.
  if (method === "GET" && !url.endsWith(".bin")) event.respondWith(answer(event.request));
};
