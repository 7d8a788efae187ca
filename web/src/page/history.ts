// The browser's Back goes back within the app, by way of one extra entry in its history.

import { send } from "./connection";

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
  const isOurs = isLeaving || history.state === INSIDE;
  isLeaving = false;
  if (isOurs) allowBack(canGoBack);
  else send({ type: "Back" });
});
