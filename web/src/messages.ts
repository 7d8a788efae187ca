// What passes between the page and the worker that holds the core.

import type { Event, Halt, Launch, SoundCue, Update } from "../generated/hoshi";

export type Request =
  | { type: "open"; launch: Omit<Launch, "licence"> }
  | { type: "event"; event: Event }
  | { type: "file"; file: Blob; wasPicked: boolean };

export type Reply =
  | { type: "opened"; elsewhere: Halt; sounds: Record<SoundCue, Uint8Array> }
  /** `handled` counts the requests so far. */
  | { type: "update"; update: Update; handled: number }
  | { type: "refused"; halt: Halt }
  | { type: "crashed"; cause: string };

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
