// An ordinary Firefox, and stand-ins for what Playwright cannot do in it.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./eventually.js";

let downloadsPath;

export async function launchFirefox(executablePath) {
  // From 1.65 on, Playwright sends a command that Firefox 153 ESR lacks.
  const { firefox } = await import("playwright-for-firefox");
  downloadsPath = mkdtempSync(join(tmpdir(), "hoshi-"));
  process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));
  // In place of the permission to paste, which Firefox asks for each time.
  const firefoxUserPrefs = { "dom.events.testing.asyncClipboard": true };
  return firefox.launch({
    channel: "moz-firefox",
    executablePath,
    downloadsPath,
    firefoxUserPrefs,
  });
}

/** Takes the next file out of Firefox's folder, since Playwright hears nothing of it. */
export function takeDownload() {
  return eventually(() => {
    // Until it is whole, there is an empty file, with a part beside it.
    const [name, ...others] = readdirSync(downloadsPath);
    assert.ok(name && !name.endsWith(".part") && others.length === 0, "nothing was downloaded");
    const buffer = readFileSync(join(downloadsPath, name));
    assert.ok(buffer.length > 0, "the download is empty");
    rmSync(join(downloadsPath, name));
    return { name, buffer };
  });
}

/** Runs in the page, since Playwright has no touches for Firefox. */
export function mimeTouch(steps) {
  const target = document.elementFromPoint(steps[0][0].x, steps[0][0].y);
  // Only a real pointer can be captured.
  const capture = Element.prototype.setPointerCapture;
  Element.prototype.setPointerCapture = () => {};
  const send = (type, spots) =>
    spots.forEach(({ x, y }, finger) => {
      const pointer = { pointerId: 10 + finger, pointerType: "touch", clientX: x, clientY: y };
      target.dispatchEvent(new PointerEvent(type, { ...pointer, bubbles: true }));
    });
  steps.forEach((spots, index) => send(index === 0 ? "pointerdown" : "pointermove", spots));
  send("pointerup", steps.at(-1));
  Element.prototype.setPointerCapture = capture;
}
