/**
 * Runs in the page before the app. It listens in on the worker, to know the facts of the view and
 * when all is handled, and makes the computer quick and repeatable. Unless `hasRealTime`, it also
 * holds the core's stopwatch, and lets `seen.pace` milliseconds pass after each press.
 */
export function spy({ hasRealTime, ...launch }) {
  const seen = (window.seen = { sent: 0, handled: -1, view: null, effects: [], violations: [] });
  Object.assign(seen, { clicks: 0, ticks: 0, owedPastes: 0, pace: 400 });
  window.Worker = class extends Worker {
    /** The numbers of the requests that the page did not make, and must not count. */
    added = [];

    constructor(...args) {
      super(...args);
      Object.assign(seen, { sent: 0, handled: -1, worker: this });
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "update") return;
        seen.handled = data.handled;
        data.handled -= this.added.filter((number) => number <= seen.handled).length;
        seen.view = data.update.view ?? seen.view;
        seen.effects.push(...data.update.effects);
        seen.owedPastes += data.update.effects.filter((it) => it.type === "ReadClipboard").length;
      });
    }

    postMessage(message) {
      seen.sent += 1;
      const type = message.event?.type;
      if (message.type === "open") Object.assign(message.launch, launch);
      if (type === "Resize") seen.width = message.event.viewport.width;
      if (type === "Click") seen.clicks += 1;
      if (type === "AllowMotion") seen.allowsMotion = message.event.on;
      if (type === "Tick") seen.ticks += 1;
      if (type === "Pasted") seen.owedPastes = Math.max(seen.owedPastes - 1, 0);
      super.postMessage(message);
      if (hasRealTime) return;
      if (message.type === "open") this.elapse(0);
      if (type === "Press" || type === "Pasted") this.elapse(seen.pace);
    }

    elapse(millis) {
      this.add({ type: "Elapse", millis });
    }

    add(event) {
      this.added.push((seen.sent += 1));
      super.postMessage({ type: "event", event });
    }
  };
  seen.toasts = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    seen.toasts.push(...added.filter((it) => it.className === "toast").map((it) => it.textContent));
  }).observe(document, { childList: true, subtree: true });
  seen.lifts = 0;
  addEventListener("pointerup", () => (seen.lifts += 1));
  addEventListener("securitypolicyviolation", (event) =>
    seen.violations.push(event.violatedDirective),
  );
}
