// Holds the app core and its store, so that the page never waits for either.

import init, { Core, fetch_parts_with, record_read_limit, sound_wave } from "../../generated/hoshi";
import type { Assignment, Halt, LargeOrder, Launch } from "../../generated/hoshi";
import type { Refused, SoundCue, Update } from "../../generated/hoshi";
import { causeOf, type PageLaunch, type Reply, type Request } from "../messages";
import { LargeNetwork } from "./large";
import { DefaultNetwork } from "./network";
import { fetchPart, retryParts } from "./parts";
import { poolSize, SolverPool } from "./pool";

/** How long a tab that is giving way has to let go of the store. */
const MAX_STORE_WAIT_MS = 5000;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

/** At most so many bytes of it, or else the cause of the failure. */
function read(file: Blob, limit: number): Promise<Uint8Array | string> {
  const buffer = file.slice(0, limit).arrayBuffer();
  return buffer.then((bytes) => new Uint8Array(bytes), causeOf);
}

function crash(error: unknown): void {
  reply({ type: "crashed", cause: causeOf(error) });
  close();
}

class Host {
  private handled = 0;
  private readonly solvers: SolverPool;
  private readonly network: DefaultNetwork | null;
  /** The assignment in hand works with the default network. */
  private needsNetwork = false;
  private percent: number | undefined;

  constructor(
    private readonly core: Core,
    private readonly large: LargeNetwork | undefined,
    module: WebAssembly.Module,
    seed: number | null | undefined,
  ) {
    this.network =
      NETWORK &&
      new DefaultNetwork(NETWORK, {
        progress: (percent) => this.showDownload(percent),
        arrived: ({ isKept, isNew }) => {
          this.percent = undefined;
          this.tell(() => core.network_arrived());
          if (isKept) reply({ type: "stocked", isNew });
        },
      });
    const files = {
      chosen: () => core.chosen_network(),
      default: () => this.network?.read() ?? Promise.reject(new Error("this site has none")),
      large: () => large?.read() ?? Promise.reject(new Error("this site has none")),
    };
    this.solvers = new SolverPool(module, files, seed);
    if (this.network) this.network.prefetch();
    else reply({ type: "stocked", isNew: false });
  }

  async handle(request: Request): Promise<void> {
    if (request.type === "file") await this.openFile(request.file, request.wasPicked);
    if (request.type === "files") await this.openFiles(request.files);
    if (request.type === "event") {
      if (request.event.type === "Press") retryParts();
      this.core.dispatch(JSON.stringify(request.event));
      if (request.event.type === "Background") this.solvers.release();
    }
    this.handled += 1;
    this.publish();
  }

  private async openFile(file: Blob, wasPicked: boolean): Promise<void> {
    const content = await read(file, record_read_limit());
    if (typeof content === "string") {
      this.core.dispatch(JSON.stringify({ type: "FileFailed", cause: content }));
    } else if (wasPicked) {
      this.core.open_file(content);
    } else {
      this.core.receive_file(content);
    }
  }

  private async openFiles(files: File[]): Promise<void> {
    let room = record_read_limit();
    for (const file of files) {
      const content = await read(file, room);
      if (typeof content === "string") {
        this.core.add_file(file.name, new Uint8Array(), content);
      } else {
        this.core.add_file(file.name, content);
        room -= content.length;
      }
    }
    this.core.open_files();
  }

  private publish(): void {
    const update = JSON.parse(this.core.take_update()) as Update;
    const files = update.effects.filter((effect) => effect.type === "ShareFile");
    for (const file of files) file.bytes = this.core.take_shared_file() as typeof file.bytes;
    const buffers = files.map(({ bytes }) => bytes.buffer);
    reply({ type: "update", update, handled: this.handled }, buffers);
    if (this.core.take_cancellation()) this.solvers.cancel();
    for (const order of JSON.parse(this.core.take_large_orders()) as LargeOrder[]) {
      if (order === "Remove") this.solvers.releaseLarge();
      this.large?.obey(order, (news) =>
        this.tell(() => this.core.report_large(JSON.stringify(news))),
      );
    }
    const assignment = this.core.take_assignment(poolSize());
    if (assignment !== undefined) this.work(JSON.parse(assignment) as Assignment).catch(crash);
  }

  /** For news that comes by itself, outside the queue of requests. */
  private tell(news: () => void): void {
    try {
      news();
      this.publish();
    } catch (error) {
      crash(error);
    }
  }

  private showDownload(percent: number): void {
    if (percent === this.percent) return;
    this.percent = percent;
    if (this.needsNetwork) this.tell(() => this.core.report_download(percent));
  }

  private async work(assignment: Assignment): Promise<void> {
    const solved = this.solvers.solve(assignment, (interim) =>
      this.tell(() => this.core.report_progress(interim)),
    );
    this.needsNetwork = assignment.network.type === "Default";
    const { needsNetwork, percent } = this;
    if (needsNetwork && percent !== undefined) this.tell(() => this.core.report_download(percent));
    const outcome = await solved;
    if (outcome === undefined) return;
    if ("answers" in outcome) this.core.finish(outcome.answers);
    else if ("noNetwork" in outcome) this.core.lose_network(outcome.noNetwork);
    else this.core.fail(outcome.failure);
    this.publish();
  }
}

async function compile(): Promise<WebAssembly.Module> {
  const url = new URL(CORE_MODULE, import.meta.url);
  // Some static hosts give it the wrong media type, which rules out streaming.
  return WebAssembly.compileStreaming(fetch(url)).catch(async () =>
    WebAssembly.compile(await (await fetch(url)).arrayBuffer()),
  );
}

async function openCore(launch: Launch): Promise<Core | Halt> {
  const deadline = performance.now() + MAX_STORE_WAIT_MS;
  for (;;) {
    try {
      return await Core.open(JSON.stringify(launch));
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
      const refused = JSON.parse(thrown) as Refused;
      if (!refused.is_held || performance.now() > deadline) return refused.halt;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

async function start(launch: PageLaunch): Promise<Host | undefined> {
  const [module, large] = await Promise.all([compile(), LargeNetwork.find()]);
  await init({ module_or_path: module });
  fetch_parts_with(fetchPart);
  const { licence = null, checksum = null } = NETWORK ?? {};
  const offer = { large_length: large?.length ?? null, has_large: large?.wasKept ?? false };
  const core = await openCore({ ...launch, licence, checksum, ...offer });
  if (!(core instanceof Core)) {
    reply({ type: "refused", halt: core });
    return undefined;
  }
  const wave = (cue: SoundCue): Uint8Array => sound_wave(JSON.stringify(cue));
  const sounds = {
    Stone: wave("Stone"),
    Capture: wave("Capture"),
    Pass: wave("Pass"),
    Tick: wave("Tick"),
    Alarm: wave("Alarm"),
  };
  const elsewhere = JSON.parse(core.elsewhere()) as Halt;
  const [isKept, readLimit] = [core.is_kept(), record_read_limit()];
  reply({ type: "opened", elsewhere, sounds, isKept, readLimit });
  return new Host(core, large, module, launch.seed);
}

let host: Host | undefined;
let queue = Promise.resolve();

onmessage = ({ data }: MessageEvent<Request>): void => {
  const handle = async (): Promise<void> => {
    if (data.type === "open") host = await start(data.launch);
    await host?.handle(data);
  };
  queue = queue.then(handle).catch(crash);
};
