// The workers that search. They share no memory, so each searches alone and the core joins their answers.

import type { Assignment, NetworkNeed } from "../../generated/hoshi";
import { causeOf } from "../messages";
import { SolverHandle } from "./handle";

type Outcome = { answers: string[] } | { noNetwork: string } | { failure: string };
type OnProgress = (interim: string) => void;

export interface NetworkFiles {
  chosen(): Uint8Array;
  default(): Promise<Blob>;
  large(): Promise<Blob>;
}

/** How long a count waits for a network that is still on its way. */
const COUNT_PATIENCE_MS = 2000;

/** The large network has a solver to itself, so that another job between two moves does not unload it. */
const LARGE_SEAT = 100;

async function impatiently<T>(work: Promise<T>): Promise<T> {
  const late = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error("it is still downloading")), COUNT_PATIENCE_MS),
  );
  return Promise.race([work, late]);
}

/** An odd number, with a core left for the page. Each solver may take 60 MB. */
export function poolSize(): number {
  const { hardwareConcurrency: cores, deviceMemory: gigabytes = 4 } =
    navigator as WorkerNavigator & { deviceMemory?: number };
  if (cores >= 6 && gigabytes >= 8) return 5;
  return cores >= 4 && gigabytes >= 2 ? 3 : 1;
}

export class SolverPool {
  private readonly solvers = new Map<number, SolverHandle>();
  private round = 0;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly files: NetworkFiles,
    private readonly seed: number | null | undefined,
  ) {}

  /** Gives nothing if it is cancelled. */
  async solve(assignment: Assignment, onProgress: OnProgress): Promise<Outcome | undefined> {
    this.cancel();
    const round = this.round;
    const paced = new Promise((resolve) => setTimeout(resolve, assignment.pace));
    const outcome = await this.attempt(assignment, round, onProgress);
    await paced;
    return round === this.round ? outcome : undefined;
  }

  /** The solvers stop, and keep their networks. */
  cancel(): void {
    this.round += 1;
    for (const solver of this.solvers.values()) solver.cancel();
  }

  /** Gives back all memory, which a WebAssembly instance does only by ending. */
  release(): void {
    this.round += 1;
    this.terminate();
  }

  releaseLarge(): void {
    this.solvers.get(LARGE_SEAT)?.terminate();
    this.solvers.delete(LARGE_SEAT);
  }

  private terminate(): void {
    for (const solver of this.solvers.values()) solver.terminate();
    this.solvers.clear();
  }

  private async attempt(
    { orders, network, is_count }: Assignment,
    round: number,
    onProgress: OnProgress,
  ): Promise<Outcome | undefined> {
    const key = JSON.stringify(network);
    const firstSeat = network.type === "Large" ? LARGE_SEAT : 0;
    const isReady = (index: number): boolean => {
      const solver = this.solvers.get(firstSeat + index);
      return solver?.networkKey === key && !solver.hasFailed;
    };
    const needsFile = orders.some((_, index) => !isReady(index));
    const file = needsFile ? await this.read(network, is_count).catch(causeOf) : null;
    if (round !== this.round) return undefined;
    if (typeof file === "string") return { noNetwork: file };
    const ask = (order: string, index: number): Promise<string | undefined> => {
      const solver = this.solver(firstSeat + index);
      if (solver.networkKey !== key) solver.setNetwork(key, file);
      return solver.solve(order, onProgress);
    };
    try {
      const answers = await Promise.all(orders.map(ask));
      return answers.every((answer) => answer !== undefined) ? { answers } : undefined;
    } catch (error) {
      this.terminate();
      return { failure: causeOf(error) };
    }
  }

  private solver(seat: number): SolverHandle {
    const known = this.solvers.get(seat);
    if (known && !known.hasFailed) return known;
    const seed = this.seed == null ? Math.random() * 2 ** 32 : this.seed + seat;
    const solver = new SolverHandle(this.module, seed);
    this.solvers.set(seat, solver);
    return solver;
  }

  private async read(need: NetworkNeed, isCount: boolean): Promise<Uint8Array | null> {
    switch (need.type) {
      case "Without":
        return null;
      case "Default": {
        const file = this.files.default();
        return new Uint8Array(await (await (isCount ? impatiently(file) : file)).arrayBuffer());
      }
      case "Large":
        return new Uint8Array(await (await this.files.large()).arrayBuffer());
      case "Chosen":
        return this.files.chosen();
    }
  }
}
