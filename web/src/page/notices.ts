// Subscribes to Web Push. The service worker shows what comes.

import type { PushSubscription as Address } from "../../generated/hoshi";
import { send } from "./connection";

async function unsubscribe(): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** It throws if the user refuses, or the browser has no push. */
async function subscribe(applicationServerKey: string): Promise<Address> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("not allowed");
  // One that was made with another key would be in the way.
  await unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint = "", keys } = subscription.toJSON();
  return { endpoint, p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "" };
}

export function askForNotices(key: string): void {
  subscribe(key).then(
    (push) => send({ type: "NoticesAllowed", push }),
    () => send({ type: "NoticesDenied" }),
  );
}

/** The server has stopped sending in any case. */
export function stopNotices(): void {
  unsubscribe().catch(() => undefined);
}
