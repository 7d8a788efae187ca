// The network over a poor connection. Each game must end, and count under the level that played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLine, sendUpTo } from "./support/line.js";
import { inspect } from "./support/look.js";
import { NEEDS_NETWORK } from "./support/site.js";
import { PHONE, visitors } from "./support/user.js";

const visitor = visitors();
const device = { ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" };
const visit = (t, { url }) =>
  visitor(t, { url, device, engine: { seed: 1, playouts: 2, pace: 0 } });
const sees = (user, text) => user.page.getByText(text).first().waitFor({ timeout: 60_000 });
const stall = (...asked) => sendUpTo(0.4, ...asked);

async function playMax(user) {
  await user.press("new-game", "level-max", "start");
  await user.click("E5");
}

const untilReply = (user) => user.until(() => window.seen.view.content.board.position.moves === 2);

/** Plays to a counted result, and returns the levels that the statistics have a game against. */
async function finish(user) {
  await user.passToTheEnd();
  await user.press("accept");
  assert.match((await user.position()).result, /^W\+\d/);
  await user.reopen();
  await user.press("back", "statistics");
  const lines = (await user.words()).matchAll(/^(.+)\t0\t1\t0/gm);
  return Array.from(lines, ([, level]) => level);
}

async function returnOffline(user, line) {
  await user.until(() => navigator.serviceWorker.controller?.state === "activated");
  await (await user.context.newCDPSession(user.page)).send("Network.clearBrowserCache");
  line.cut();
  await user.reopen();
}

test("a visit with no move is enough to play Max offline", NEEDS_NETWORK, async (t) => {
  const line = await openLine(t);
  const user = await visit(t, line);
  await user.until(() => window.seen.toasts.includes("Ready to play offline."));
  await returnOffline(user, line);
  await playMax(user);
  await untilReply(user);
  assert.deepEqual(await user.page.evaluate(() => window.seen.toasts), []);
  assert.deepEqual(await finish(user), ["Max"]);
});

test("after a visit too short for the network, Hard stands in", NEEDS_NETWORK, async (t) => {
  const line = Object.assign(await openLine(t), { spoil: stall });
  const user = await visit(t, line);
  await user.until(() => navigator.serviceWorker.controller?.state === "activated");
  assert.deepEqual(await user.page.evaluate(() => window.seen.toasts), []);
  await returnOffline(user, line);
  await playMax(user);
  await sees(user, "Max cannot play just now");
  assert.deepEqual(await inspect(user, "network-missing"), []);
  assert.equal((await user.position()).moves, 1);
  await user.press("stand-in");
  await untilReply(user);
  assert.deepEqual(await finish(user), ["Hard"]);
});

test("a stalled download is shown, times out, and is taken up again", NEEDS_NETWORK, async (t) => {
  const line = Object.assign(await openLine(t), { spoil: stall });
  const user = await visit(t, line);
  await playMax(user);
  await user.until(() => /AI… 40%/.test(window.seen.view.content.board.status.text));
  assert.deepEqual(await inspect(user, "network-downloading"), []);
  await sees(user, "the download stalled");
  line.spoil = null;
  line.drop();
  await untilReply(user);
  assert.equal((await user.view()).prompt, null);
  assert.ok(line.offsets.at(-1) > 0, "it began again from nothing");
  assert.deepEqual(await finish(user), ["Max"]);
});

test("two people's game is counted while the download stalls", NEEDS_NETWORK, async (t) => {
  const user = await visit(t, Object.assign(await openLine(t), { spoil: stall }));
  await user.press("new-game", "players-friend", "start");
  await user.click("E5", "pass", "pass");
  await user.waitForComputer();
  await user.press("accept");
  assert.match((await user.position()).result, /^B\+\d/);
});

test("a connection that keeps breaking brings the network in parts", NEEDS_NETWORK, async (t) => {
  const line = await openLine(t);
  const portal = (response) => response.setHeader("content-type", "text/html").end("<p>Log in");
  const wrongFile = (response) => response.end("not a network");
  const broken = (share) => (response, file, offset) =>
    sendUpTo(share, response, file, offset, () => response.socket.end());
  const mishaps = [portal, wrongFile, broken(0.3), (response) => response.destroy(), broken(0.7)];
  line.spoil = (...asked) => mishaps.shift()?.(...asked);
  const user = await visit(t, line);
  await playMax(user);
  await untilReply(user);
  assert.deepEqual([mishaps, (await user.view()).prompt], [[], null]);
  await returnOffline(user, line);
  assert.deepEqual(await finish(user), ["Max"]);
});
