// Invites come in by the address, and go out by the share sheet or the clipboard.

import type { View } from "../../generated/hoshi";
import { causeOf } from "../messages";
import { send } from "./connection";
import { toast } from "./toast";

let invite = "";
/** The hash of a link that no core has answered yet. One may be refused the store first. */
let unanswered = "";

/** It is taken off the address, so that it is followed once and stays out of the history. */
export function followAddress(): void {
  if (location.hash.includes("=")) unanswered = location.hash;
  if (!unanswered) return;
  invite = unanswered.startsWith("#join=") ? unanswered : "";
  send({ type: "FollowLink", url: new URL(unanswered, location.href).href });
  showHash("");
}

export function forgetLink(): void {
  unanswered = "";
}

/** So that it also outlasts a reload. */
export function returnLinkToAddress(): void {
  if (unanswered) showHash(unanswered);
}

/** Until an invite is used, a reload or a move to another browser must still find it. */
export function keepInviteInAddress(view: View): void {
  if (view.back === null || view.prompt !== null || view.content.type === "Board") invite = "";
  showHash(invite);
}

function showHash(hash: string): void {
  if (location.hash === hash) return;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

async function copy(url: string): Promise<void> {
  await navigator.clipboard.writeText(url);
  toast("web-link-copied");
}

export function shareLink(url: string): void {
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  (hasSheet ? navigator.share({ url }) : copy(url)).catch((error: unknown) => {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) send({ type: "ShareFailed", cause: causeOf(error) });
  });
}

/** Another site gets a tab of its own. A link to the phone app leaves this page where it is. */
export function openLink(url: string): void {
  if (url.startsWith("https:")) open(url, "_blank", "noopener,noreferrer");
  else location.assign(url);
}
