// Invites come in by the address, and go out by the share sheet or the clipboard.

import type { View } from "../../generated/hoshi";
import { causeOf } from "../messages";
import { send } from "./connection";
import { word } from "./language";

const TOAST_MS = 3000;

let invite = "";

/** It is taken off the address, so that it is followed once and stays out of the history. */
export function followAddress(): void {
  if (!location.hash.includes("=")) return;
  invite = location.hash.startsWith("#join=") ? location.hash : "";
  send({ type: "FollowLink", url: location.href });
  showHash("");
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
  const toast = document.body.appendChild(document.createElement("p"));
  toast.className = "toast";
  toast.setAttribute("role", "status");
  toast.textContent = word("web-link-copied");
  setTimeout(() => toast.remove(), TOAST_MS);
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
