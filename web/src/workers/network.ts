// The default network: fetched at the first visit, again until it has come, and kept for offline use.

import { Download, Stalled } from "./download";

/** In a row, with nothing gained, before a job is told that the network cannot be had. */
const MAX_FAILURES = 3;
const [FIRST_PAUSE_MS, MAX_PAUSE_MS] = [500, 60_000];

export interface NetworkListener {
  progress(percent: number): void;
  /** `isKept` if it will be there offline; `isNew` if it was not before. */
  arrived(state: { isKept: boolean; isNew: boolean }): void;
}

const sleep = (millis: number): Promise<void> => new Promise((done) => setTimeout(done, millis));

export class DefaultNetwork {
  private readonly url: URL;
  private readonly download: Download;
  private fetched: Promise<Blob> | undefined;
  private pause = FIRST_PAUSE_MS;
  private retry = 0;

  constructor(
    { file, length }: { file: string; length: number },
    private readonly listener: NetworkListener,
  ) {
    this.url = new URL(file, import.meta.url);
    this.download = new Download(this.url, length, () => listener.progress(this.download.percent));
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
    const cache = await openCache().catch(() => undefined);
    const kept = await cache
      ?.match(this.url)
      .then((response) => response?.blob())
      .catch(() => undefined);
    const file = kept ?? (await this.persevere());
    const isKept = kept !== undefined || (await keep(cache, this.url, file));
    this.listener.arrived({ isKept, isNew: !kept });
    return file;
  }

  private async persevere(): Promise<Blob> {
    this.listener.progress(this.download.percent);
    for (let failures = 0; ;) {
      const before = this.download.furthest;
      try {
        return await this.download.attempt();
      } catch (error) {
        failures = this.download.furthest > before ? 0 : failures + 1;
        if (error instanceof Stalled || failures === MAX_FAILURES) throw error;
      }
      await sleep(failures * FIRST_PAUSE_MS);
    }
  }
}

async function openCache(): Promise<Cache> {
  return caches.open(`hoshi network ${new URL("..", import.meta.url).pathname}`);
}

/** It takes the place of any older network. Returns whether there was room for it. */
async function keep(cache: Cache | undefined, url: URL, file: Blob): Promise<boolean> {
  if (!cache) return false;
  try {
    const older = (await cache.keys()).filter((request) => request.url !== url.href);
    await cache.put(url, new Response(file));
    await Promise.all(older.map((request) => cache.delete(request)));
    return true;
  } catch {
    return false;
  }
}
