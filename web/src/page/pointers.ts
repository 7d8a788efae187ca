// Reports raw pointers on the board. The core finds the taps, drags and pinches.

import type { PointerAction, Vertex } from "../../generated/hoshi";
import { send, sendLatest } from "./connection";

const ZOOM_PER_PIXEL = 1.002;
const PIXELS_PER_LINE = 30;

/** A press has been reported, so the click that the browser makes of it must not count again. */
let awaitsClick = false;

function report(event: PointerEvent, action: PointerAction): void {
  const [id, at] = [event.pointerId | 0, { x: event.clientX, y: event.clientY }];
  const kind = event.pointerType === "mouse" ? "Mouse" : "Finger";
  if (action === "Move") sendLatest(`pointer ${id}`, { type: "Pointer", id, kind, action, at });
  else send({ type: "Pointer", id, kind, action, at });
}

/**
 * A finger's click may come late, or never. With this it never does. An end that cannot be
 * cancelled is that of a drag, which has no click anyway.
 */
function refuseClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
  awaitsClick = false;
}

const isPointerless = (click: MouseEvent): boolean => click.detail === 0 || !awaitsClick;

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    awaitsClick = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    report(event, "Down");
  },
  onPointerMove(event: PointerEvent): void {
    report(event, "Move");
  },
  onPointerUp(event: PointerEvent): void {
    report(event, "Up");
  },
  onTouchEnd: refuseClick,
  onClick(): void {
    awaitsClick = false;
  },
  onPointerCancel(event: PointerEvent): void {
    awaitsClick = false;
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

/** For a button that acts as the finger goes down. A keyboard or a screen reader only clicks. */
export function instantHandlers(act: () => void): {
  onPointerDown: (event: PointerEvent) => void;
  onPointerCancel: () => void;
  onTouchEnd: (event: TouchEvent) => void;
  onClick: (event: MouseEvent) => void;
} {
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      awaitsClick = true;
      act();
    },
    onPointerCancel: () => (awaitsClick = false),
    onTouchEnd: refuseClick,
    onClick(event) {
      if (isPointerless(event)) act();
      awaitsClick = false;
    },
  };
}

/** A screen reader may click a point with no pointer at all. */
export function activate(event: MouseEvent, point: Vertex): void {
  if (isPointerless(event)) send({ type: "Click", point });
}
