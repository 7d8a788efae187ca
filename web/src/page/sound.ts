import type { SoundCue } from "../../generated/hoshi";

/** A running context keeps the audio hardware awake. */
const REST_MS = 10_000;

let waves: Record<SoundCue, Uint8Array> | undefined;
let context: AudioContext | undefined;
let rest = 0;

export function keepSounds(made: Record<SoundCue, Uint8Array>): void {
  waves = made;
}

function wake(): void {
  context ??= new AudioContext();
  void context.resume();
  clearTimeout(rest);
  rest = setTimeout(() => void context?.suspend(), REST_MS);
}

export async function playSound(cue: SoundCue): Promise<void> {
  if (!context || !waves) return;
  wake();
  const buffer = await context.decodeAudioData(waves[cue].slice().buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// Browsers let sound start only from a gesture. A touch on the board makes no click.
for (const gesture of ["click", "touchend", "keyup"]) {
  addEventListener(gesture, wake, { once: true });
}
