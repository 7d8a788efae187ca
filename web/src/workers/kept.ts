// One of the site's files in a cache of its own, which outlasts the versions of the app.

export class KeptFile {
  readonly url: URL;
  private readonly cacheName: string;

  constructor(kind: string, file: string) {
    this.url = new URL(file, import.meta.url);
    this.cacheName = `hoshi ${kind} ${new URL("..", import.meta.url).pathname}`;
  }

  /** Fails if the browser keeps nothing for this site. */
  async exists(): Promise<boolean> {
    return (await this.find()) !== undefined;
  }

  read(): Promise<Blob | undefined> {
    return this.find()
      .then((response) => response?.blob())
      .catch(() => undefined);
  }

  /** It takes the place of any older file of its kind. Returns whether there was room for it. */
  async write(file: Blob): Promise<boolean> {
    try {
      const cache = await caches.open(this.cacheName);
      const older = (await cache.keys()).filter((request) => request.url !== this.url.href);
      await cache.put(this.url, new Response(file));
      await Promise.all(older.map((request) => cache.delete(request)));
      return true;
    } catch {
      return false;
    }
  }

  /** Any older file of its kind goes too. */
  async remove(): Promise<void> {
    const cache = await caches.open(this.cacheName);
    // A deleted cache keeps its files for as long as any handle to it lives.
    await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
    await caches.delete(this.cacheName);
  }

  private async find(): Promise<Response | undefined> {
    return caches.match(this.url, { cacheName: this.cacheName });
  }
}
