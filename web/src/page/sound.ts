import type { SoundCue } from "../../generated/hoshi";

/** A running context keeps the audio hardware awake. */
const REST_MS = 10_000;
/** A sound that had to wait longer for a gesture would only confuse. */
const MAX_DELAY_MS = 2000;

let waves: Record<SoundCue, Uint8Array> | undefined;
let context: AudioContext | undefined;
let rest = 0;

export function keepSounds(made: Record<SoundCue, Uint8Array>): void {
  waves = made;
}

async function wake(): Promise<void> {
  if (!context || context.state === "closed") context = new AudioContext();
  clearTimeout(rest);
  rest = setTimeout(() => void context?.suspend(), REST_MS);
  await context.resume();
}

export async function playSound(cue: SoundCue): Promise<void> {
  if (!context || !waves) return;
  const asked = performance.now();
  await wake();
  if (performance.now() - asked > MAX_DELAY_MS) return;
  const buffer = await context.decodeAudioData(waves[cue].slice().buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// Browsers let sound start only from a gesture, and iOS asks for another after each lock or call.
// A touch on the board makes no click.
for (const gesture of ["click", "touchend", "keyup"]) {
  addEventListener(gesture, () => void wake().catch(() => undefined));
}
