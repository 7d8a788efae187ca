// Keeps the screen on, where the browser can and will.

let isWanted = false;
let lock: WakeLockSentinel | undefined;
/** One request or release at a time, so that none is lost between an asking and its answer. */
let queue = Promise.resolve();

async function adjust(): Promise<void> {
  if (!isWanted || document.hidden) await lock?.release();
  else if (lock?.released !== false) lock = await navigator.wakeLock.request();
}

function schedule(): void {
  queue = queue.then(adjust).catch(() => undefined);
}

export function keepAwake(on: boolean): void {
  if (on === isWanted) return;
  isWanted = on;
  schedule();
}

// A browser takes the lock from a hidden page, and Safari may give it only after a gesture.
document.addEventListener("visibilitychange", schedule);
addEventListener("pointerup", () => {
  if (isWanted) schedule();
});
