// The large network of Max: fetched, checked and kept, or removed, when the core says so.

import type { LargeNews, LargeOrder } from "../../generated/hoshi";
import { Download } from "./download";
import { KeptFile } from "./kept";

const KIND = "large network";

async function sha256(file: Blob): Promise<string> {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class LargeNetwork {
  /** It outlasts a failure, so that the next try goes on from the same byte. */
  private download: Download | undefined;
  /** Orders are carried out in turn, so that no removal overtakes a write. */
  private queue = Promise.resolve();

  private constructor(
    private readonly kept: KeptFile,
    readonly length: number,
    private readonly sum: string,
    readonly wasKept: boolean,
  ) {}

  /** Nothing if the site has none, or the browser could not keep it. */
  static async find(): Promise<LargeNetwork | undefined> {
    const kept = new KeptFile(KIND, LARGE_NETWORK?.file ?? "none");
    const wasKept = await kept.exists().catch(() => undefined);
    // That of an earlier version would take up room, with no button to remove it.
    const tidied = wasKept === false ? kept.remove().catch(() => undefined) : Promise.resolve();
    if (!LARGE_NETWORK || wasKept === undefined) return undefined;
    const network = new LargeNetwork(kept, LARGE_NETWORK.length, LARGE_NETWORK.sha256, wasKept);
    network.queue = tidied;
    return network;
  }

  async read(): Promise<Blob> {
    const file = await this.kept.read();
    if (!file) throw new Error("the browser no longer has it");
    return file;
  }

  obey(order: LargeOrder, tell: (news: LargeNews) => void): void {
    if (order === "Remove") {
      this.download?.cancel();
      this.download = undefined;
      this.queue = this.queue.then(() => this.kept.remove()).catch(() => undefined);
      return;
    }
    const report = (news: LargeNews): void => {
      if (!download.isCancelled) tell(news);
    };
    const download: Download = (this.download ??= new Download(this.kept.url, this.length, () =>
      report({ Percent: download.percent }),
    ));
    this.queue = this.queue.then(async () => report(await this.fetch(download)));
  }

  private async fetch(download: Download): Promise<LargeNews> {
    const file = await download.complete().catch(() => undefined);
    if (!file) return "NoConnection";
    const sum = await sha256(file).catch(() => undefined);
    // A browser that is short of space may be unable to read back what it has just received.
    if (sum === undefined) return "NoRoom";
    if (sum !== this.sum) return "WrongSum";
    return (await this.kept.write(file)) ? "Kept" : "NoRoom";
  }
}
