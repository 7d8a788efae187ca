// Installs the service worker, and says when all is here that play with no connection needs.

import { toast } from "./toast";

let installed: Promise<{ isNew: boolean }> | undefined;
let hasTold = false;

async function register(): Promise<{ isNew: boolean }> {
  const { active } = await navigator.serviceWorker.register("offline.js");
  // An install that fails is made again by the next registration.
  if (!active)
    addEventListener("online", () => void register().catch(() => undefined), { once: true });
  await navigator.serviceWorker.ready;
  return { isNew: !active };
}

/** Without it the app still works online. */
export function install(): Promise<{ isNew: boolean }> {
  return (installed ??= register().catch(() => new Promise<never>(() => undefined)));
}

/** The core's worker has kept the network. */
export async function tellWhenReady(isNetworkNew: boolean): Promise<void> {
  const { isNew } = await install();
  if (hasTold || !(isNew || isNetworkNew)) return;
  hasTold = true;
  toast("web-ready-offline");
}
