// The workers that search. They share no memory, so each searches alone and the core joins their reports.

import type { Assignment, NetworkNeed } from "../../generated/hoshi";
import { causeOf } from "../messages";
import { fetchDefaultNetwork } from "./network";
import type { Order } from "./solver";

type Outcome = { reports: string[] } | { noNetwork: string } | { failure: string };

/** An odd number, with a core left for the page. Each solver may take 60 MB. */
export function teamSize(): number {
  const { hardwareConcurrency: cores, deviceMemory: gigabytes = 4 } =
    navigator as WorkerNavigator & { deviceMemory?: number };
  if (cores >= 6 && gigabytes >= 8) return 5;
  return cores >= 4 && gigabytes >= 2 ? 3 : 1;
}

class Member {
  readonly worker = new Worker(new URL(SOLVER_WORKER, import.meta.url), { type: "module" });
  network = "";
  isBusy = false;

  async ask(order: Order): Promise<string> {
    this.isBusy = true;
    const report = await new Promise<string>((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || "a worker could not start"));
      };
      this.worker.postMessage(order);
    });
    this.isBusy = false;
    return report;
  }
}

export class Team {
  private members: Member[] = [];
  private round = 0;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly readChosen: () => Uint8Array,
    private readonly seed: number | null | undefined,
  ) {}

  /** If it is cancelled, it gives nothing or never ends. */
  async solve(assignment: Assignment): Promise<Outcome | undefined> {
    const round = ++this.round;
    const paced = new Promise((resolve) => setTimeout(resolve, assignment.pace));
    const outcome = await this.attempt(assignment, round);
    await paced;
    return round === this.round ? outcome : undefined;
  }

  /** A search never looks at its messages, so the only way to stop it is to end its worker. */
  cancel(): void {
    this.round += 1;
    this.end((member) => member.isBusy);
  }

  /** Gives back all memory. */
  dismiss(): void {
    this.round += 1;
    this.end(() => true);
  }

  private end(isDone: (member: Member) => boolean): void {
    this.members.filter(isDone).forEach((member) => member.worker.terminate());
    this.members = this.members.filter((member) => !isDone(member));
  }

  private async attempt(assignment: Assignment, round: number): Promise<Outcome | undefined> {
    const [size, network] = [assignment.errands.length, JSON.stringify(assignment.network)];
    const ready = this.members.slice(0, size).filter((member) => member.network === network);
    const file = ready.length < size ? await this.read(assignment.network).catch(causeOf) : null;
    if (round !== this.round) return undefined;
    if (typeof file === "string") return { noNetwork: file };
    while (this.members.length < size) this.members.push(new Member());
    const ask = async (member: Member, index: number): Promise<string> => {
      const seed = this.seed == null ? Math.random() * 2 ** 32 : this.seed + index;
      const change = member.network === network ? undefined : { file };
      member.network = network;
      return member.ask({
        module: this.module,
        seed,
        network: change,
        task: assignment.errands[index] ?? "",
      });
    };
    try {
      return { reports: await Promise.all(this.members.slice(0, size).map(ask)) };
    } catch (error) {
      this.end(() => true);
      return { failure: causeOf(error) };
    }
  }

  private async read(need: NetworkNeed): Promise<Uint8Array | null> {
    switch (need.type) {
      case "Without":
        return null;
      case "Default":
        return new Uint8Array(await (await fetchDefaultNetwork()).arrayBuffer());
      case "Chosen":
        return this.readChosen();
    }
  }
}
