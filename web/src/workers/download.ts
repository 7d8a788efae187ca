// One file of known length over a poor connection. Each attempt goes on from where the last broke.

/** With nothing received for so long, an attempt is given up. */
const STALL_MS = 10_000;
/** In a row, with nothing gained, before the download has failed. */
const MAX_FAILURES = 3;
const PAUSE_MS = 500;

class Stalled extends Error {}

const sleep = (millis: number): Promise<void> => new Promise((done) => setTimeout(done, millis));

export class Download {
  private parts: Uint8Array<ArrayBuffer>[] = [];
  private received = 0;
  /** The most that it has ever had. A host that cannot resume starts it again from nothing. */
  private furthest = 0;
  private connection: AbortController | undefined;
  isCancelled = false;

  constructor(
    private readonly url: URL,
    private readonly length: number,
    private readonly onProgress: () => void,
  ) {}

  get percent(): number {
    return Math.floor((100 * this.received) / this.length);
  }

  /** After a failure, the next call goes on from the same byte. */
  async complete(): Promise<Blob> {
    this.onProgress();
    for (let failures = 0; !this.isCancelled;) {
      const before = this.furthest;
      try {
        return await this.attempt();
      } catch (error) {
        failures = this.furthest > before ? 0 : failures + 1;
        if (error instanceof Stalled || failures === MAX_FAILURES) throw error;
      }
      await sleep(failures * PAUSE_MS);
    }
    throw new Error("the download was cancelled");
  }

  cancel(): void {
    this.isCancelled = true;
    this.connection?.abort();
  }

  private async attempt(): Promise<Blob> {
    const controller = (this.connection = new AbortController());
    let timer = 0;
    const watch = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => controller.abort(), STALL_MS);
    };
    try {
      watch();
      await this.receive(controller.signal, watch);
      const file = new Blob(this.parts);
      this.forget();
      this.furthest = 0;
      return file;
    } catch (error) {
      throw controller.signal.aborted ? new Stalled("the download stalled") : error;
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  }

  private async receive(signal: AbortSignal, onData: () => void): Promise<void> {
    if (this.received >= this.length) this.forget();
    const headers: HeadersInit = this.received > 0 ? { range: `bytes=${this.received}-` } : {};
    // The browser's cache could repeat a wrong answer, and the caller keeps the file itself.
    const response = await fetch(this.url, { headers, signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("a web page came in its place");
    }
    if (response.status !== 206) this.forget();
    const reader = response.body.getReader();
    while (this.received <= this.length) {
      const { done, value } = await reader.read();
      if (done) break;
      onData();
      const before = this.percent;
      this.parts.push(value);
      this.received += value.length;
      this.furthest = Math.max(this.furthest, Math.min(this.received, this.length));
      if (this.percent !== before) this.onProgress();
    }
    if (this.received === this.length) return;
    this.forget();
    throw new Error("a file of the wrong length came");
  }

  private forget(): void {
    [this.parts, this.received] = [[], 0];
  }
}
