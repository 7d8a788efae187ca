// One engine. It keeps its tree and its network from one order to the next, and reads its messages
// while it works.

import { initSync, Solver } from "../../generated/hoshi";

export type SolverRequest =
  | { type: "init"; module: WebAssembly.Module; seed: number }
  | { type: "network"; file: Uint8Array | null }
  | { type: "solve"; id: number; order: string }
  | { type: "cancel" }
  | { type: "measure"; side: number; visits: number };

export type SolverReply =
  { type: "progress" | "answer"; id: number; answer: string } | { type: "measured"; count: number };

/** How long it works before it reads its messages. */
const SLICE_MS = 10;

let solver: Solver;
/** The id of the order in hand. */
let current: number | undefined;

// A timer would be slowed when it is nested, and in a hidden tab. A message is not.
const slices = new MessageChannel();

function reply(message: SolverReply): void {
  postMessage(message);
}

slices.port1.onmessage = ({ data: id }: MessageEvent<number>): void => {
  if (id !== current) return;
  const end = performance.now() + SLICE_MS;
  let answer: string | undefined;
  do answer = solver.step();
  while (answer === undefined && performance.now() < end);
  if (answer === undefined) slices.port2.postMessage(id);
  else reply({ type: "answer", id, answer });
};

onmessage = ({ data }: MessageEvent<SolverRequest>): void => {
  // Any request ends the order in hand.
  current = undefined;
  switch (data.type) {
    case "init":
      initSync({ module: data.module });
      solver = new Solver(data.seed);
      break;
    case "network":
      solver.set_network(data.file);
      break;
    case "solve":
      solver.start(data.order, (answer: string) =>
        reply({ type: "progress", id: data.id, answer }),
      );
      current = data.id;
      slices.port2.postMessage(current);
      break;
    case "cancel":
      solver.cancel();
      break;
    case "measure":
      solver.cancel();
      reply({ type: "measured", count: solver.measure(data.side, data.visits) });
  }
};
