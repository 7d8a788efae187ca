// The page's line to the core. One tab at a time has it: the one that was looked at last.

import type { Event, Halt, Update } from "../../generated/hoshi";
import type { Opened, Reply, Request } from "../messages";

export interface Listener {
  /** A core is starting. Tell it of the window. */
  starting(): void;
  stopping(): void;
  opened(opened: Opened): void;
  stocked(isNew: boolean): void;
  /** Whether a core that started afresh would show what this one does. */
  isRestorable(): boolean;
  update(update: Update): void;
  halt(halt: Halt): void;
  /** The core cannot run in this browser. */
  fail(): void;
}

/** Safari on a phone or tablet suspends a hidden tab within seconds, and has no event for it. */
const SUSPENDS_UNWARNED = !("onfreeze" in document) && navigator.maxTouchPoints > 0;

/** The first view is not shown until the core has heard of the window. */
let opening = 0;
let sent = 0;
let handled = 0;
let worker: Worker | undefined;
let listener: Listener | undefined;
let opened: Opened | undefined;
let isUnkept = false;
let release: (() => void) | undefined;
const deferred = new Map<string, Event>();

function post(request: Request): void {
  sent += 1;
  worker?.postMessage(request);
}

function flush(): void {
  deferred.forEach((event) => post({ type: "event", event }));
  deferred.clear();
}

export function send(event: Event): void {
  flush();
  post({ type: "event", event });
}

/** Whether the view that came last has heard all that was sent. */
export function isSettled(): boolean {
  return handled === sent;
}

/** For events that come in floods: while the core is busy, only the last of each stream is kept. */
export function sendLatest(stream: string, event: Event): void {
  deferred.set(stream, event);
  if (handled === sent) flush();
}

export function sendFile(file: Blob, wasPicked: boolean): void {
  flush();
  post({ type: "file", file, wasPicked });
}

export function sendFiles(files: File[]): void {
  flush();
  post({ type: "files", files });
}

function stop(): void {
  listener?.stopping();
  worker?.terminate();
  worker = undefined;
}

function start(crash: string | null): void {
  stop();
  let waiting: Update = { view: null, effects: [] };
  worker = new Worker(new URL(CORE_WORKER, import.meta.url), { type: "module" });
  worker.onerror = () => listener?.fail();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    switch (data.type) {
      case "opened":
        opened = data;
        listener?.opened(data);
        break;
      case "stocked":
        listener?.stocked(data.isNew);
        break;
      case "update":
        handled = data.handled;
        if (handled === sent) flush();
        waiting = {
          view: data.update.view ?? waiting.view,
          effects: [...waiting.effects, ...data.update.effects],
        };
        if (handled < opening) break;
        listener?.update(waiting);
        waiting = { view: null, effects: [] };
        if (SUSPENDS_UNWARNED && handled === sent && listener?.isRestorable()) letGoIfHidden();
        break;
      case "refused":
        disconnect();
        listener?.halt(data.halt);
        break;
      case "crashed":
        if (crash === null || handled >= opening) start(data.cause);
        else listener?.fail();
    }
  };
  [sent, handled] = [0, 0];
  deferred.clear();
  post({
    type: "open",
    launch: { locale: navigator.language, origin, crash, is_unkept: isUnkept },
  });
  listener?.starting();
  opening = sent;
}

function disconnect(): void {
  stop();
  release?.();
  release = undefined;
}

/** A suspended tab cannot hand the store over. It takes it back when it is looked at. */
function letGoIfHidden(): void {
  if (document.hidden && opened?.isKept) disconnect();
}

/** Starts with a store in memory, which no other tab has any claim on. */
export function connectUnkept(): void {
  if (release) return;
  isUnkept = true;
  release = () => (isUnkept = false);
  start(null);
}

/** Takes the store from whichever tab has it. The browser's own file locks are the safeguard. */
export function connect(): void {
  if (release || document.hidden) return;
  const held = new Promise<void>((resolve) => (release = resolve));
  const hold = async (): Promise<void> => {
    start(null);
    await held;
  };
  const request = async (): Promise<void> =>
    navigator.locks.request("hoshi", { steal: true }, hold);
  request().catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      // With no locks there is no storage either.
      start(null);
    } else if (opened) {
      disconnect();
      listener?.halt(opened.elsewhere);
    } else {
      // It has no words to show yet, and will try again when it is looked at.
      disconnect();
      addEventListener("focus", connect, { once: true });
    }
  });
}

export function listen(to: Listener): void {
  listener = to;
  document.addEventListener("visibilitychange", () => {
    send({ type: document.hidden ? "Background" : "Foreground" });
    connect();
  });
  document.addEventListener("freeze", letGoIfHidden);
  // A page in the back-forward cache must not keep the files open.
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
  connect();
}
