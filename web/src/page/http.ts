// Carries the core's calls to the server.

import type { CourierOrder, HttpCall } from "../../generated/hoshi";
import { send } from "./connection";

const pending = new Map<number, AbortController>();

async function post(call: HttpCall, controller: AbortController): Promise<[number, string]> {
  // A hidden tab's timers are slow, so none is used without need.
  if (call.delay_millis > 0) await new Promise((resolve) => setTimeout(resolve, call.delay_millis));
  const timer = setTimeout(() => controller.abort(), call.timeout_millis);
  const headers = { "content-type": "application/json", authorization: call.authorization };
  const request = { method: "POST", headers, body: call.body, signal: controller.signal };
  try {
    const response = await fetch(call.url, { ...request, redirect: "error" });
    return [response.status, await response.text()];
  } finally {
    clearTimeout(timer);
  }
}

async function run(call: HttpCall): Promise<void> {
  const controller = new AbortController();
  pending.set(call.id, controller);
  const [status, body] = await post(call, controller).catch((): [number, string] => [0, ""]);
  if (pending.get(call.id) !== controller) return;
  pending.delete(call.id);
  send({ type: "Fetched", id: call.id, status, body });
}

export function carry(order: CourierOrder): void {
  switch (order.type) {
    case "Fetch":
      void run(order.call);
      break;
    case "Abort":
      pending.get(order.id)?.abort();
      pending.delete(order.id);
      break;
    case "Wake":
      setTimeout(() => send({ type: "Tick" }), order.millis);
  }
}

export function abortAll(): void {
  pending.forEach((controller) => controller.abort());
  pending.clear();
}
