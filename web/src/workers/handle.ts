// The core's end of one solver's worker.

import type { SolverReply, SolverRequest } from "./solver";

interface Pending {
  id: number;
  onProgress: (interim: string) => void;
  resolve: (answer: string | undefined) => void;
  reject: (error: Error) => void;
}

export class SolverHandle {
  /** It can fail with no order in hand, if that was cancelled while it started. */
  hasFailed = false;
  /** Tells the network that it was last given. */
  networkKey = "";
  private readonly worker = new Worker(new URL(SOLVER_WORKER, import.meta.url), { type: "module" });
  private pending: Pending | undefined;
  private orders = 0;

  constructor(module: WebAssembly.Module, seed: number) {
    this.worker.onmessage = ({ data }: MessageEvent<SolverReply>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hasFailed = true;
      this.worker.terminate();
      this.takePending()?.reject(new Error(event.message || "a worker could not start"));
    };
    this.send({ type: "init", module, seed });
  }

  setNetwork(key: string, file: Uint8Array | null): void {
    this.networkKey = key;
    this.send({ type: "network", file });
  }

  /** Gives nothing if it is cancelled. */
  solve(order: string, onProgress: Pending["onProgress"]): Promise<string | undefined> {
    const id = ++this.orders;
    this.send({ type: "solve", id, order });
    return new Promise((resolve, reject) => (this.pending = { id, onProgress, resolve, reject }));
  }

  cancel(): void {
    if (this.pending) this.send({ type: "cancel" });
    this.takePending()?.resolve(undefined);
  }

  terminate(): void {
    this.cancel();
    this.worker.terminate();
  }

  private send(request: SolverRequest): void {
    this.worker.postMessage(request);
  }

  private hear(reply: SolverReply): void {
    // A reply may have crossed the cancellation of its order.
    if (reply.type === "measured" || reply.id !== this.pending?.id) return;
    if (reply.type === "progress") this.pending.onProgress(reply.answer);
    else this.takePending()?.resolve(reply.answer);
  }

  private takePending(): Pending | undefined {
    const { pending } = this;
    this.pending = undefined;
    return pending;
  }
}
