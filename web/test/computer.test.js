import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { HOSHI_TESTED_SITE, NEEDS_NETWORK } from "./support/site.js";
import { DESKTOP, pointName, visitors } from "./support/user.js";
import { beforeCore } from "./support/worker.js";

const visit = visitors();

const EMPTY_GAME = {
  start: Array(9).fill(".........").join("\n"),
  first_player: "Black",
  rules: {
    scoring: "Area",
    ko: "Positional",
    suicide: false,
    handicap_bonus: "None",
    pass_stones: false,
    removes_dead: true,
  },
  komi: 7.5,
  handicap: 0,
  moves: [],
};

/** The workers that search, by the browser's own list. */
async function solvers(user) {
  const session = await user.context.newCDPSession(user.page);
  const { targetInfos } = await session.send("Target.getTargets");
  await session.detach();
  return targetInfos.filter(({ url }) => url.includes("/solver-")).length;
}

async function eventually(user, what, holds) {
  for (let tries = 0; !(await holds()); tries += 1) {
    assert.ok(tries < 300, `still waiting for ${what}`);
    await user.page.waitForTimeout(50);
  }
}

function untilSolvers(user, count) {
  return eventually(user, `${count} solvers`, async () => (await solvers(user)) === count);
}

/**
 * Runs in the core's worker, and lists the messages to and from each solver. With `loseFirst`, the
 * first answer never arrives, so that the computer is sure to be thinking when it is stopped.
 */
function logSolvers(loseFirst) {
  const logs = (self.logs = []);
  self.Worker = class extends Worker {
    log = [];

    constructor(...args) {
      super(...args);
      logs.push(this.log);
      this.addEventListener("message", (event) => {
        if (loseFirst && logs.length === 1 && event.data.id === 1) event.stopImmediatePropagation();
        else this.log.push(event.data.type);
      });
    }

    postMessage(message) {
      this.log.push(message.type);
      super.postMessage(message);
    }
  };
}

/** So that there is one solver on any machine. */
const TWO_CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })";
const withLogs = (loseFirst) => beforeCore(`${TWO_CORES}; (${logSolvers})(${loseFirst})`);
const workerOf = (user, name) => user.page.workers().find((one) => one.url().includes(name));

async function logs(user) {
  return workerOf(user, "/core-").evaluate(() => self.logs.map((log) => log.join(" ")));
}

function untilLogged(user, word) {
  return eventually(user, `"${word}"`, async () => (await logs(user)).at(-1)?.includes(word));
}

/** Starts a solver as `window.solver`, with no core. Its replies gather in `window.replies`. */
async function bareSolver(user) {
  const assets = readdirSync(`${HOSHI_TESTED_SITE}/assets`);
  const names = [/^solver.*js$/, /wasm$/].map((kind) => assets.find((name) => kind.test(name)));
  await user.page.evaluate(async ([script, code]) => {
    const BareWorker = Object.getPrototypeOf(Worker);
    window.solver = new BareWorker(`assets/${script}`, { type: "module" });
    window.replies = [];
    window.solver.onmessage = ({ data }) => window.replies.push(data);
    const module = await WebAssembly.compileStreaming(fetch(`assets/${code}`));
    window.solver.postMessage({ type: "init", module, seed: 1 });
  }, names);
  const send = (request) => user.page.evaluate((it) => window.solver.postMessage(it), request);
  const solve = (id, task) => {
    const order = JSON.stringify({ task, games: [EMPTY_GAME], reports_progress: true });
    return send({ type: "solve", id, order });
  };
  const reply = async (type, id) => {
    const find = ([type, id]) => window.replies.find((it) => it.type === type && it.id === id);
    await user.until(find, [type, id]);
    return JSON.parse((await user.page.evaluate(find, [type, id])).answer);
  };
  return { send, solve, reply };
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

for (const [level, options] of [
  ["hard", {}],
  ["max", NEEDS_NETWORK],
]) {
  test(`an undo while ${level} thinks keeps the solver, which plays on`, options, async (t) => {
    const user = await visit(t, { prepare: withLogs(true), engine: { pace: 0 } });
    await user.press("new-game", `level-${level}`, "size-19", "start");
    await user.click("D4");
    await untilLogged(user, "solve");
    await user.press("undo");
    assert.equal((await user.position()).moves, 0);
    await user.click("Q16");
    await user.waitForComputer();
    assert.equal((await user.position()).moves, 2);
    assert.deepEqual(await logs(user), ["init network solve cancel solve answer"]);
  });
}

test("hiding the tab ends the solvers, and the move comes when it is shown", async (t) => {
  const user = await visit(t, { prepare: withLogs(true), engine: { pace: 0 } });
  await user.press("new-game", "level-hard", "size-19", "start");
  await user.click("Q16");
  await untilSolvers(user, 1);
  await user.hide(true);
  await untilSolvers(user, 0);
  assert.equal((await user.position()).moves, 1);
  await user.hide(false);
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
});

test("a hint reports its progress to the core", async (t) => {
  const user = await visit(t, { prepare: withLogs(false), engine: { playouts: 40 } });
  await user.press("new-game", "players-friend", "start", "hint");
  await untilLogged(user, "answer");
  await user.waitForComputer();
  assert.deepEqual(await logs(user), ["init network solve progress progress answer"]);
  assert.match(await user.words(), /Hint: play/);
});

test("a solver hears a cancellation amid a search of minutes, and then rests", async (t) => {
  const user = await visit(t);
  const { send, solve, reply } = await bareSolver(user);
  await solve(1, { Analyse: { visits: 1e9 } });
  assert.ok((await reply("progress", 1)).Analysed[0].ownership);
  const worker = workerOf(user, "/solver-");
  await worker.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    self.slices = 0;
    MessagePort.prototype.postMessage = function (message) {
      self.slices += 1;
      post.call(this, message);
    };
    addEventListener("message", ({ data }) => (self.heard = data.type));
  });
  await eventually(user, "a slice of work", () => worker.evaluate(() => self.slices > 0));
  await send({ type: "cancel" });
  await eventually(user, "the cancellation", () => worker.evaluate(() => self.heard === "cancel"));
  const slicesAfter = (millis) =>
    worker.evaluate((ms) => new Promise((done) => setTimeout(() => done(self.slices), ms)), millis);
  assert.equal(await slicesAfter(0), await slicesAfter(200));
  await solve(2, "FindDead");
  assert.deepEqual(await reply("answer", 2), { Dead: [] });
});

test("a network that cannot be read is reported, even if that order was cancelled", async (t) => {
  const { send, solve, reply } = await bareSolver(await visit(t));
  await send({ type: "network", file: [1, 2, 3] });
  await solve(1, "FindDead");
  await send({ type: "cancel" });
  await solve(2, "FindDead");
  assert.ok((await reply("answer", 2)).NoNetwork);
  await send({ type: "network", file: null });
  await solve(3, "FindDead");
  assert.deepEqual(await reply("answer", 3), { Dead: [] });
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

test("Max plays with the network", NEEDS_NETWORK, async (t) => {
  const user = await visit(t, { engine: { seed: 1, playouts: 2, pace: 0 } });
  await user.press("new-game", "level-max", "size-19", "start");
  await user.click("D4");
  await user.waitForComputer();
  const position = await user.position();
  assert.match(pointName(position, position.last_move), /^[CDQR](3|4|16|17)$/);
  assert.equal((await user.view()).prompt, null);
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

test("a solver that fails after its order was cancelled is replaced", async (t) => {
  const failOnCancel = `self.Worker = class extends Worker {
    postMessage(message) {
      if (message.type !== "cancel") return super.postMessage(message);
      queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error")));
    }
  }`;
  const prepare = beforeCore(`${failOnCancel}; (${logSolvers})(true)`);
  const user = await visit(t, { prepare });
  await user.press("new-game", "level-easy", "start");
  await user.click("E5");
  await untilLogged(user, "solve");
  await user.press("undo");
  await user.click("D4");
  await user.waitForComputer();
  assert.deepEqual([(await user.position()).moves, (await user.view()).prompt], [2, null]);
  assert.equal((await logs(user)).length, 2);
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
