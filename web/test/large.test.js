// The large network of Max, as a download that the user chooses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLine, sendUpTo } from "./support/line.js";
import { inspect } from "./support/look.js";
import { NEEDS_LARGE_NETWORK } from "./support/site.js";
import { PHONE, visitors } from "./support/user.js";
import { beforeCore } from "./support/worker.js";

const visitor = visitors();
const device = { ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" };
const visit = (t, { url }, prepare) =>
  visitor(t, { url, device, engine: { seed: 1, playouts: 2, pace: 0 }, prepare });
const stall = (...asked) => sendUpTo(0.4, ...asked);
const KEPT = "is on this device (12 MB)";

/** Runs in the core's worker: eight cores, and the megabytes of each network sent to a solver. */
function logNetworks() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 });
  self.megabytes = [];
  self.Worker = class extends Worker {
    postMessage(message) {
      if (message.file) self.megabytes.push(Math.round(message.file.length / 1e6));
      super.postMessage(message);
    }
  };
}

const networksSent = ({ page }) =>
  page
    .workers()
    .find((worker) => worker.url().includes("/core-"))
    .evaluate(() => self.megabytes);

const keptCopies = ({ page }) =>
  page.evaluate(async () => {
    const requests = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(requests)).flat().filter(({ url }) => url.includes("/large-")).length;
  });

/** Waits for the words, and keeps a picture of them if it is given a name. */
async function sees(user, text, picture) {
  const words = user.page.locator("main, dialog").getByText(text).first();
  await words.waitFor({ timeout: 60_000 });
  await user.elapse(400);
  await words.evaluate((it) => it.scrollIntoView({ block: "center" }));
  if (picture) assert.deepEqual(await inspect(user, picture), []);
}

async function replyOfMax(user) {
  await user.press("start");
  await user.click("E5");
  await user.waitForComputer();
  assert.deepEqual([(await user.position()).moves, (await user.view()).prompt], [2, null]);
}

test("it comes when asked for, plays offline, and is removed", NEEDS_LARGE_NETWORK, async (t) => {
  const line = await openLine(t, "large");
  const user = await visit(t, line);
  await user.until(() => window.seen.toasts.includes("Ready to play offline."));
  await user.press("new-game", "level-max");
  await replyOfMax(user);
  await user.press("back", "new-game");
  await sees(user, "a download of 12 MB", "large-offered");
  assert.deepEqual([line.offsets, await keptCopies(user)], [[], 0]);
  await user.press("download");
  await sees(user, KEPT, "large-arrived");

  line.cut();
  await user.reopen();
  await user.press("settings");
  await sees(user, KEPT, "large-kept");
  await user.press("back", "new-game");
  await replyOfMax(user);
  await user.press("settings", "remove-large");
  await sees(user, "a download of 12 MB");
  await user.until(async () => !(await caches.keys()).some((name) => name.includes("large")));
  assert.deepEqual([line.offsets, await keptCopies(user)], [[0], 0]);
});

test("one solver holds it, through a hint and up to the count", NEEDS_LARGE_NETWORK, async (t) => {
  const user = await visit(t, await openLine(t), beforeCore(`(${logNetworks})()`));
  await user.press("new-game", "level-max", "download");
  await sees(user, KEPT);
  await replyOfMax(user);
  await user.press("hint");
  await user.waitForComputer();
  await user.passToTheEnd();
  await user.press("accept");
  assert.match((await user.position()).result, /^W\+\d/);
  assert.deepEqual(await networksSent(user), [12]);
});

test(
  "a failed download says so, and goes on from the same byte",
  NEEDS_LARGE_NETWORK,
  async (t) => {
    const line = Object.assign(await openLine(t, "large"), { spoil: stall });
    const user = await visit(t, line);
    await user.press("settings", "download");
    await sees(user, "40% of 12 MB", "large-downloading");
    line.cut();
    await sees(user, "Check your connection", "large-failed");
    await user.press("retry", "back");
    await sees(user, "Check your connection", "large-failed-prompt");
    Object.assign(line, { spoil: null, isDown: false });
    await user.press("retry", "settings");
    await sees(user, KEPT);
    assert.ok(line.offsets.at(-1) > 0, "it began again from nothing");
  },
);

test("a file with the wrong sum is not kept", NEEDS_LARGE_NETWORK, async (t) => {
  const line = await openLine(t, "large");
  line.spoil = (response, file) => ((file[file.length >> 1] ^= 1), response.end(file));
  const user = await visit(t, line);
  await user.press("settings", "download");
  await sees(user, "arrived damaged");
  assert.equal(await keptCopies(user), 0);
  line.spoil = null;
  await user.press("retry");
  await sees(user, KEPT);
  assert.deepEqual([line.offsets, await keptCopies(user)], [[0, 0], 1]);
});

test("a cancelled download is broken off, and starts afresh", NEEDS_LARGE_NETWORK, async (t) => {
  const line = await openLine(t, "large");
  const closed = new Promise((resolve) => {
    line.spoil = (response, ...rest) => stall(response.on("close", resolve), ...rest);
  });
  const user = await visit(t, line);
  await user.press("settings", "download");
  await sees(user, "40% of 12 MB");
  await user.press("cancel");
  await closed;
  line.spoil = null;
  await user.press("download");
  await sees(user, KEPT);
  assert.deepEqual(line.offsets, [0, 0]);
});

test("a browser with no room for it says so", NEEDS_LARGE_NETWORK, async (t) => {
  const isFull = `Cache.prototype.put = () => Promise.reject(new Error("over the quota"))`;
  const user = await visit(t, await openLine(t), beforeCore(isFull));
  await user.press("settings", "download");
  await sees(user, "needs 12 MB of free space");
});

test("Max plays on if the browser has thrown it away", NEEDS_LARGE_NETWORK, async (t) => {
  const user = await visit(t, await openLine(t));
  await user.press("new-game", "level-max", "download");
  await sees(user, KEPT);
  await user.page.evaluate(() => caches.delete("hoshi large network /"));
  await user.press("start");
  await user.click("E5");
  await sees(user, "could not be read", "large-lost");
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
});
