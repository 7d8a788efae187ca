import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_NETWORK } from "./support/site.js";
import { DESKTOP, pointName, visitors } from "./support/user.js";
import { beforeCore } from "./support/worker.js";

const visit = visitors();

/** The workers that search, by the browser's own list. */
async function solvers(user) {
  const session = await user.context.newCDPSession(user.page);
  const { targetInfos } = await session.send("Target.getTargets");
  await session.detach();
  return targetInfos.filter(({ url }) => url.includes("/solver-")).length;
}

async function untilSolvers(user, count) {
  for (let tries = 0; (await solvers(user)) !== count; tries += 1) {
    assert.ok(tries < 300, `there are ${await solvers(user)} solvers, not ${count}`);
    await user.page.waitForTimeout(50);
  }
}

test("a whole game against the computer is counted, with no isolation", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  assert.equal(await user.page.evaluate(() => crossOriginIsolated), false);
  await user.press("new-game", "level-easy", "start");
  for (let y = 0; y < 9; y += 1) {
    await user.click(pointName(await user.position(), { x: 2, y }));
    await user.waitForComputer();
  }
  await user.passToTheEnd();
  await user.press("accept");
  const { result, moves } = await user.position();
  assert.match(result, /^W\+\d/);
  assert.ok(moves > 18);
  await user.reopen();
  await user.press("back", "statistics");
  assert.match(await user.words(), /Easy\s+0\s+1/);
});

test("an undo, or hiding the tab, ends the search", async (t) => {
  const user = await visit(t, { engine: { pace: 0 } });
  await user.press("new-game", "level-hard", "size-19", "start");
  await user.click("D4");
  await user.press("undo");
  await untilSolvers(user, 0);
  assert.equal((await user.position()).moves, 0);
  await user.click("Q16");
  await user.hide(true);
  await untilSolvers(user, 0);
  assert.equal((await user.position()).moves, 1);
  await user.hide(false);
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
});

test("with more cores, Hard has more solvers and Easy still one", async (t) => {
  const prepare = beforeCore(
    "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 })",
  );
  const user = await visit(t, { prepare });
  for (const [level, count] of [
    ["easy", 1],
    ["hard", 3],
  ]) {
    await user.press("new-game", `level-${level}`, "start");
    await user.click("E5");
    await user.waitForComputer();
    assert.equal((await user.position()).moves, 2);
    await untilSolvers(user, count);
    await user.press("back");
  }
});

test("a review that is dealt out among solvers is the same as one solver's", async (t) => {
  const reviews = [];
  for (const [cores, solvers] of [
    [2, 1],
    [4, 3],
  ]) {
    const prepare = beforeCore(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} })`,
    );
    const user = await visit(t, { prepare, engine: { seed: 1, playouts: 8, pace: 0 } });
    await user.open("(;SZ[9]KM[7]AB[cc];W[gg];B[aa];W[gc];B[ai];W[cg])");
    await user.press("review");
    await user.waitForComputer();
    await untilSolvers(user, solvers);
    reviews.push(await user.words());
    // The browser lists the workers of all its pages.
    await user.page.close();
  }
  assert.match(reviews[0], /lost about/);
  assert.equal(reviews[1], reviews[0]);
});

test("the network comes after the first move, and Max plays with it", NEEDS_NETWORK, async (t) => {
  const fetched = [];
  const prepare = (context) => context.on("request", (request) => fetched.push(request.url()));
  const user = await visit(t, { prepare, engine: { seed: 1, playouts: 2, pace: 0 } });
  const hasNetwork = () => fetched.some((url) => url.endsWith(".bin"));
  await user.press("new-game", "level-max", "size-19", "start");
  assert.equal(hasNetwork(), false);
  await user.click("D4");
  await user.waitForComputer();
  const position = await user.position();
  assert.match(pointName(position, position.last_move), /^[CDQR](3|4|16|17)$/);
  assert.deepEqual([hasNetwork(), (await user.view()).prompt], [true, null]);
});

test("if the network cannot be fetched, it says so and plays on", NEEDS_NETWORK, async (t) => {
  const user = await visit(t, {
    device: { ...DESKTOP, serviceWorkers: "block" },
    prepare: (context) => context.route("**/*.bin", (route) => route.fulfill({ status: 404 })),
  });
  await user.press("new-game", "level-max", "start");
  await user.click("E5");
  await user.until(() => window.seen.view.content.board.position.moves === 2);
  assert.match(await user.words(), /plays on without it.*404/);
});

test("a solver that fails can be tried again", async (t) => {
  const missOnce =
    "let tries = 0; self.Worker = class extends Worker { constructor(url, options) { super(tries++ ? url : 'missing.js', options) } }";
  const user = await visit(t, { prepare: beforeCore(missOnce) });
  await user.press("new-game", "start");
  await user.click("E5");
  await user.press("ok");
  await user.press("retry");
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
});

test("after a crash the core starts again, with the game saved", async (t) => {
  const user = await visit(t);
  await user.press("new-game", "players-friend", "start");
  await user.click("E5");
  await user.page.evaluate(() =>
    window.seen.worker.postMessage({ type: "event", event: { type: "Nonsense" } }),
  );
  await user.press("ok", "continue");
  assert.equal((await user.position()).moves, 1);
});
