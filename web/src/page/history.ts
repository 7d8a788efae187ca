// The browser's Back goes back within the app, by way of one extra entry in its history.

import { connect, send } from "./connection";
import { followAddress } from "./links";

const INSIDE = "inside";
let canGoBack = false;
let isLeaving = false;

export function allowBack(allowed: boolean): void {
  canGoBack = allowed;
  if (isLeaving || allowed === (history.state === INSIDE)) return;
  isLeaving = !allowed;
  if (allowed) history.pushState(INSIDE, "");
  else history.back();
}

addEventListener("popstate", () => {
  const isLink = location.hash.includes("=") && history.state !== INSIDE;
  if (isLink) {
    followAddress();
    connect();
  }
  const isOurs = isLink || isLeaving || history.state === INSIDE;
  isLeaving = false;
  if (isOurs) allowBack(canGoBack);
  else send({ type: "Back" });
});
