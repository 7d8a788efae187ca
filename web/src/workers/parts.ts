// A language or the problems, fetched at the moment that the core needs them. The core waits, which
// a worker may do. After the first visit they come from the service worker.

const TIMEOUT_MS = 15_000;

/** The core asks again for each sentence of a language that it lacks. */
const failed = new Set<string>();

function get(file: string): string | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  request.overrideMimeType("text/plain; charset=utf-8");
  request.timeout = TIMEOUT_MS;
  try {
    request.send();
    return request.responseText;
  } catch {
    return undefined;
  }
}

export function fetchPart(name: string): string | undefined {
  const part = PARTS[name];
  if (!part || failed.has(name)) return undefined;
  const text = get(part.file);
  // An error page is of another length.
  if (text?.length === part.length) return text;
  failed.add(name);
  return undefined;
}

export function retryParts(): void {
  failed.clear();
}
