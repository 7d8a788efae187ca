// The default network: fetched at the first visit, again until it has come, and kept for offline use.

import { Download } from "./download";
import { KeptFile } from "./kept";

const [FIRST_PAUSE_MS, MAX_PAUSE_MS] = [500, 60_000];

export interface NetworkListener {
  progress(percent: number): void;
  /** `isKept` if it will be there offline; `isNew` if it was not before. */
  arrived(state: { isKept: boolean; isNew: boolean }): void;
}

export class DefaultNetwork {
  private readonly kept: KeptFile;
  private readonly download: Download;
  private fetched: Promise<Blob> | undefined;
  private pause = FIRST_PAUSE_MS;
  private retry = 0;

  constructor(
    { file, length }: { file: string; length: number },
    private readonly listener: NetworkListener,
  ) {
    this.kept = new KeptFile("network", file);
    this.download = new Download(this.kept.url, length, () =>
      listener.progress(this.download.percent),
    );
    addEventListener("online", () => this.prefetch());
  }

  /** A job that needs it reports the failure. */
  prefetch(): void {
    this.read().catch(() => undefined);
  }

  read(): Promise<Blob> {
    clearTimeout(this.retry);
    this.fetched ??= this.load().catch((error: unknown) => {
      this.fetched = undefined;
      this.pause = Math.min(2 * this.pause, MAX_PAUSE_MS);
      this.retry = setTimeout(() => this.prefetch(), this.pause);
      throw error;
    });
    return this.fetched;
  }

  private async load(): Promise<Blob> {
    const kept = await this.kept.read();
    const file = kept ?? (await this.download.complete());
    const isKept = kept !== undefined || (await this.kept.write(file));
    this.listener.arrived({ isKept, isNew: !kept });
    return file;
  }
}
