// The web app's size, its main thread while the computer thinks and in motion, how often a clock
// wakes it, and its speed beside native code.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSHI_PROGRAM, HOSHI_TESTED_SITE, launch, serve } from "./support/site.js";
import { sizeOf, watchRequests } from "./support/size.js";
import { PHONE, User } from "./support/user.js";

const ROUNDS = 3;
const assets = readdirSync(`${HOSHI_TESTED_SITE}/assets`);
const asset = (pattern) => assets.find((name) => pattern.test(name));
const network = asset(/^network-.*\.bin$/);
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

async function size(context, url) {
  const { needed, all } = watchRequests(context);
  const user = await User.arrive(context, url, {});
  await user.press("new-game", "level-hard", "size-19", "start");
  await user.until(() => navigator.serviceWorker.controller !== null);
  for (const [name, paths] of [
    ["before the first move, in English", needed],
    ["with all that is kept for offline use, less the network", all],
  ]) {
    const [brotli, gzip] = [".br", ".gz"].map((end) => (sizeOf(paths, end) / 1e6).toFixed(2));
    console.log(`${name}: ${paths.size} files, ${brotli} MB as .br, ${gzip} MB as .gz`);
  }
  return user;
}

/** The events of the page's main thread while the work is done. */
async function traced(user, work) {
  const browser = user.context.browser();
  await browser.startTracing(user.page, {
    categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"],
  });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const painter = traceEvents.find(({ name }) => name === "Layout" || name === "PrePaint");
  const events = traceEvents.filter(({ pid, tid }) => pid === painter.pid && tid === painter.tid);
  return (kind) => events.filter(({ name }) => name === kind).sort((a, b) => a.ts - b.ts);
}

/** The mouse keeps moving, so that the board is drawn again and again. */
async function playRestlessly(user) {
  for (const point of "A1 A2 A3 A4 A5 A6".split(" ")) {
    await user.click(point);
    const { x, y } = await user.spot("K10");
    for (let turn = 0; (await user.position()).thinking; turn += 1) {
      await user.page.mouse.move(x + (turn % 50), y);
      await user.page.mouse.wheel(0, turn % 2 ? 100 : -100);
      await user.page.waitForTimeout(100);
    }
    await user.page.mouse.wheel(0, 1000);
    await user.page.waitForTimeout(100);
  }
}

async function mainThread(user) {
  const tasks = (await traced(user, () => playRestlessly(user)))("RunTask");
  const longest = (clock) =>
    (tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000).toFixed(1);
  console.log(`while Hard thinks on 19×19: ${tasks.length} main-thread tasks`);
  console.log(`the longest: ${longest("dur")} ms, and ${longest("tdur")} ms of processor time`);
}

/** Each colour fills its half of a 19×19 board, but for its eyes and the middle line. */
function crowdedGame() {
  const moves = [];
  for (let line = 1; line <= 9; line += 1) {
    for (const [index, column] of [..."ABCDEFGHJKLMNOPQRST"].entries()) {
      if (index % 4 !== 1 || line % 3 !== 2) moves.push(column + line, column + (20 - line));
    }
  }
  return moves.join(" ");
}

/** A frame costs all that the main thread does from its start to that of the next. */
async function motion(user, name, work) {
  const events = await traced(user, async () => {
    await work();
    // To ask the page whether it has ended would count as its work.
    await sleep(3000);
  });
  const tasks = events("RunTask");
  const starts = events("FireAnimationFrame").map(({ ts }) =>
    tasks.findLastIndex((it) => it.ts <= ts),
  );
  const firsts = [...new Set(starts)];
  assert.ok(firsts.length > 0, `${name} has no motion`);
  const frames = firsts.map((first, at) => tasks.slice(first, firsts[at + 1] ?? first + 1));
  const figures = (clock) => {
    const times = frames.map(
      (frame) => frame.reduce((sum, it) => sum + (it[clock] ?? 0), 0) / 1000,
    );
    // The first also draws the new view, with all its stones.
    const [first, ...rest] = times;
    const [middle, longest] = [median(rest), Math.max(...rest)].map((it) => it.toFixed(1));
    return `first ${first.toFixed(1)} ms, then median ${middle} ms and longest ${longest} ms`;
  };
  console.log(
    `${name}, ${frames.length} frames: ${figures("dur")}; of processor time, ${figures("tdur")}`,
  );
}

async function motions(user) {
  await user.press("back", "new-game", "players-friend", "size-19", "start");
  await user.enter(crowdedGame());
  await sleep(3000);
  console.log(
    `a frame of motion among ${(await user.position()).moves} stones (target: under 8 ms)`,
  );
  await motion(user, "a stone", () => user.enter("K10"));
  await user.enter("pass");
  await motion(user, "the territory", async () => {
    await user.enter("pass");
    await user.waitForComputer();
  });
  await motion(user, "the win", () =>
    user.page.evaluate(() => document.querySelector("[data-id=accept]").click()),
  );
}

/** Black's 30 seconds run out in real time. */
async function clockWakes(context, url) {
  const user = await User.arrive(context, url, { hasRealTime: true });
  await user.page.evaluate(() => {
    const setup = { width: 9, height: 9, handicap: 0 };
    const clock = { main: 30, increment: 0, period: 0, periods: 0, stones: 0 };
    window.seen.worker.add({ type: "NewTimedGame", setup, clock });
  });
  await user.settle();
  await user.enter("E5 C3");
  const read = () =>
    user.page.evaluate(() => [
      window.seen.ticks,
      window.seen.view.content.board.position.clock.black,
    ]);
  for (const [name, until] of [
    ["until its last ten seconds (target: at most 1)", 11],
    ["in its last ten", 0],
  ]) {
    const [ticks, seconds] = await read();
    await user.until(
      (until) => window.seen.view.content.board.position.clock.black <= until,
      until,
    );
    const [later, left] = await read();
    const rate = (later - ticks) / Math.ceil(seconds - left);
    console.log(`a running clock wakes the app ${rate.toFixed(2)} times a second ${name}`);
  }
}

function native(side, kernel) {
  const net = network ? `${HOSHI_TESTED_SITE}/assets/${network}` : "none";
  const args = ["bench", "--json", "--threads", "1", "--size", side, "--net", net];
  return JSON.parse(
    execFileSync(HOSHI_PROGRAM, args, { env: { ...process.env, HOSHI_KERNEL: kernel } }),
  );
}

function inBrowser(page, side, visits, file) {
  const names = { solver: asset(/^solver.*js$/), module: asset(/wasm$/), file };
  return page.evaluate(
    async ([names, side, visits]) => {
      const worker = new Worker(`assets/${names.solver}`, { type: "module" });
      const module = await WebAssembly.compileStreaming(fetch(`assets/${names.module}`));
      const file = names.file && (await (await fetch(`assets/${names.file}`)).bytes());
      const run = (visits) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => resolve(data.count);
          worker.postMessage({ type: "measure", side, visits });
        });
      worker.postMessage({ type: "init", module, seed: 0 });
      worker.postMessage({ type: "network", file });
      // The browser optimises code once it has run for a while.
      await run(visits / 4);
      const started = performance.now();
      const rate = (1000 * (await run(visits))) / (performance.now() - started);
      worker.terminate();
      return rate;
    },
    [names, side, visits],
  );
}

async function speed(page, side) {
  const hasAvx2 =
    process.platform === "linux" && readFileSync("/proc/cpuinfo", "utf8").includes(" avx2");
  const rows = new Map();
  const note = (name, web, own) => rows.set(name, [...(rows.get(name) ?? []), [web, web / own]]);
  for (let round = 0; round < ROUNDS; round += 1) {
    const reports = [native(side), ...(hasAvx2 ? [native(side, "avx2")] : [])];
    note(
      "playouts",
      await inBrowser(page, side, reports[0].playouts),
      reports[0].playouts_per_second,
    );
    if (!network) continue;
    const web = await inBrowser(page, side, 1e5 / side ** 2, network);
    for (const own of reports) note(`network beside ${own.kernel}`, web, own.net_evals_per_second);
  }
  for (const [name, rounds] of rows) {
    const [rate, ratio] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
    console.log(
      `${side}×${side} ${name}: ${rate.toFixed(0)} a second, ${ratio.toFixed(2)} of native`,
    );
  }
}

const [browser, server] = await Promise.all([launch({ needsWholeBrowser: true }), serve()]);
try {
  const user = await size(await browser.newContext({ ...PHONE, deviceScaleFactor: 3 }), server.url);
  await mainThread(user);
  await motions(user);
  await user.hide(true);
  await clockWakes(await browser.newContext(PHONE), server.url);
  for (const side of [9, 19]) await speed(user.page, side);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
