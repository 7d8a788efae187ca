// Reports raw pointers on the board. The core finds the taps, drags and pinches.

import type { PointerAction, Vertex } from "../../generated/hoshi";
import { send, sendLatest } from "./connection";

const ZOOM_PER_PIXEL = 1.002;
const PIXELS_PER_LINE = 30;

/** A real press ends in a click too, which must not play a second time. */
let wasPressed = false;

function report(event: PointerEvent, action: PointerAction): void {
  const [id, at] = [event.pointerId | 0, { x: event.clientX, y: event.clientY }];
  const kind = event.pointerType === "mouse" ? "Mouse" : "Finger";
  if (action === "Move") sendLatest(`pointer ${id}`, { type: "Pointer", id, kind, action, at });
  else send({ type: "Pointer", id, kind, action, at });
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    wasPressed = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    report(event, "Down");
  },
  onPointerMove(event: PointerEvent): void {
    report(event, "Move");
  },
  onPointerUp(event: PointerEvent): void {
    report(event, "Up");
    setTimeout(() => (wasPressed = false), 500);
  },
  onPointerCancel(event: PointerEvent): void {
    wasPressed = false;
    report(event, "Cancel");
  },
  onPointerLeave(event: PointerEvent): void {
    if (event.pointerType === "mouse") report(event, "Cancel");
  },
  onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const at = { x: event.clientX, y: event.clientY };
    send({ type: "Zoom", start: at, end: at, factor: ZOOM_PER_PIXEL ** -pixels });
  },
};

/** A screen reader may click a point with no pointer at all. */
export function activate(event: MouseEvent, point: Vertex): void {
  if (event.detail === 0 || !wasPressed) send({ type: "Click", point });
}
