// Carries the core's calls to the server.

import type { CourierOrder, HttpCall } from "../../generated/hoshi";
import { send } from "./connection";

const pending = new Map<number, AbortController>();
const timers = new Set<number>();
let readLimit = 0;

export function limitReplies(bytes: number): void {
  readLimit = bytes;
}

/** A reply over the limit is broken off there, and counts as none. */
async function read({ body }: Response): Promise<string> {
  let length = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > readLimit) throw new RangeError("the reply is too long");
      stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limited)).text();
}

async function post(call: HttpCall, controller: AbortController): Promise<[number, string]> {
  // A hidden tab's timers are slow, so none is used without need.
  if (call.delay_millis > 0) await new Promise((resolve) => setTimeout(resolve, call.delay_millis));
  const timer = setTimeout(() => controller.abort(), call.timeout_millis);
  const headers = { "content-type": "application/json", authorization: call.authorization };
  const request = { method: "POST", headers, body: call.body, signal: controller.signal };
  try {
    const response = await fetch(call.url, { ...request, redirect: "error" });
    return [response.status, await read(response)];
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

function wake(millis: number): void {
  const timer = setTimeout(() => {
    timers.delete(timer);
    send({ type: "Tick" });
  }, millis);
  timers.add(timer);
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
      wake(order.millis);
  }
}

export function isCalling(): boolean {
  return pending.size > 0;
}

/** The next core must hear nothing that this one asked for. */
export function abortAll(): void {
  pending.forEach((controller) => controller.abort());
  pending.clear();
  timers.forEach((timer) => clearTimeout(timer));
  timers.clear();
}
