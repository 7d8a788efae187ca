import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** For a state that sends no event: what `look` returns, once its assertions hold. */
export async function eventually(look) {
  for (const deadline = Date.now() + 60_000; ; await sleep(5)) {
    try {
      return await look();
    } catch (error) {
      if (!(error instanceof assert.AssertionError) || Date.now() > deadline) throw error;
    }
  }
}
