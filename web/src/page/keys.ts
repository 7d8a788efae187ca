// Keys work anywhere on a board's screen, unless the control in focus has its own use for them.

import type { KeyPress } from "../../generated/hoshi";
import { send } from "./connection";

const KEYS: Record<string, KeyPress> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Enter: "Enter",
  " ": "Enter",
  p: "Pass",
  P: "Pass",
  Escape: "Escape",
};

function isTaken(key: KeyPress, target: Element): boolean {
  if (target.matches(".field > *")) return true;
  if (key === "Pass") return false;
  if (key === "Enter") return target.matches("button, [type=checkbox]");
  if (target.matches(".scroller")) return key === "Up" || key === "Down";
  return target.matches("[type=range], [type=radio]");
}

export function pressKey(event: KeyboardEvent): void {
  const key = KEYS[event.key];
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!key || isShortcut || event.isComposing || document.querySelector("dialog")) return;
  const board = document.querySelector<HTMLElement>(".board");
  if (key !== "Escape" && (!board || isTaken(key, event.target as Element))) return;
  event.preventDefault();
  if (event.repeat && !event.key.startsWith("Arrow")) return;
  // So that Enter next plays on the board, and does not press the button that was clicked last.
  board?.focus({ preventScroll: true });
  send({ type: "Key", key });
}
