// One engine. It keeps its tree and its network from one order to the next.

import { initSync, Solver } from "../../generated/hoshi";

export interface Order {
  module: WebAssembly.Module;
  seed: number;
  /** Only when it changes. */
  network: { file: Uint8Array | null } | undefined;
  /** An errand of the core, or a benchmark. */
  task: string | { side: number; visits: number };
}

let solver: Solver | undefined;

onmessage = ({ data: { module, seed, network, task } }: MessageEvent<Order>): void => {
  initSync({ module });
  solver ??= new Solver(seed);
  const failure = network && solver.set_network(network.file);
  postMessage(
    failure ??
      (typeof task === "string" ? solver.solve(task) : solver.measure(task.side, task.visits)),
  );
};
