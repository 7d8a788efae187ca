/**
 * Runs in the page before the app. It listens in on the worker, to know the facts of the view and
 * when all is handled, and makes the computer quick and repeatable.
 */
export function spy(launch) {
  const seen = (window.seen = { sent: 0, handled: -1, view: null, effects: [], violations: [] });
  seen.clicks = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      Object.assign(seen, { sent: 0, handled: -1, worker: this });
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "update") return;
        seen.handled = data.handled;
        seen.view = data.update.view ?? seen.view;
        seen.effects.push(...data.update.effects);
      });
    }

    postMessage(message) {
      seen.sent += 1;
      if (message.type === "open") Object.assign(message.launch, launch);
      if (message.event?.type === "Resize") seen.width = message.event.viewport.width;
      if (message.event?.type === "Click") seen.clicks += 1;
      super.postMessage(message);
    }
  };
  seen.lifts = 0;
  addEventListener("pointerup", () => (seen.lifts += 1));
  addEventListener("securitypolicyviolation", (event) =>
    seen.violations.push(event.violatedDirective),
  );
}
