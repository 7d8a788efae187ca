import { statSync } from "node:fs";
import { HOSHI_TESTED_SITE } from "./site.js";

/** The bytes of these paths of the site, in the copies whose names have this end. */
export function sizeOf(paths, end) {
  const length = (path) => {
    const file = HOSHI_TESTED_SITE + (path === "/" ? "/index.html" : path);
    return (statSync(file + end, { throwIfNoEntry: false }) ?? statSync(file)).size;
  };
  return [...paths].reduce((sum, path) => sum + length(path), 0);
}

/**
 * Gathers the paths that the app asks for, and apart from them those that only the service worker
 * does. The networks are left out: they come meanwhile, and no move of Hard's waits for them.
 */
export function watchRequests(context) {
  const [needed, all] = [new Set(), new Set()];
  context.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".bin")) return;
    all.add(pathname);
    if (!request.serviceWorker()) needed.add(pathname);
  });
  return { needed, all };
}
