// What passes between the page and the worker that holds the core.

import type { Event, Halt, Launch, SoundCue, Update } from "../generated/hoshi";

/** The worker adds what is known of the networks. */
export type PageLaunch = Omit<Launch, "licence" | "checksum" | "large_length" | "has_large">;

export type Request =
  | { type: "open"; launch: PageLaunch }
  | { type: "event"; event: Event }
  | { type: "file"; file: Blob; wasPicked: boolean }
  | { type: "files"; files: File[] };

export interface Opened {
  elsewhere: Halt;
  sounds: Record<SoundCue, Uint8Array>;
  /** The store outlasts the worker. */
  isKept: boolean;
  /** In bytes, for a server's reply. */
  readLimit: number;
}

export type Reply =
  | ({ type: "opened" } & Opened)
  /** The worker has all that it needs to play offline. */
  | { type: "stocked"; isNew: boolean }
  /** `handled` counts the requests so far. */
  | { type: "update"; update: Update; handled: number }
  | { type: "refused"; halt: Halt }
  | { type: "crashed"; cause: string };

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
