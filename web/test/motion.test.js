// Motion, and the screen's other demands on a battery.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visitors } from "./support/user.js";

const visit = visitors();
const TWO_PEOPLE = ["new-game", "players-friend", "start"];

/** Runs in the page, and counts what it draws and the frames that it asks for. */
function countWork() {
  const work = (window.work = { strokes: 0, frames: 0 });
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of ["clearRect", "fill", "fillRect", "fillText", "stroke"]) {
    const draw = pen[name];
    pen[name] = function (...args) {
      work.strokes += 1;
      draw.apply(this, args);
    };
  }
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => ((work.frames += 1), request(callback));
  window.nextFrame = () => new Promise(request);
}

const prepare = (context) => context.addInitScript(countWork);
const motions = (user) =>
  user.page.evaluate(
    () =>
      window.seen.effects.filter((it) => it.type === "Motion" && it.motion.frames.length).length,
  );
const untilStill = (user) =>
  user.until(() => document.querySelectorAll(".board canvas").length === 1);

/** What the page does in the next sixty frames. */
function workWhileIdle(user) {
  return user.page.evaluate(async () => {
    Object.assign(window.work, { strokes: 0, frames: 0 });
    for (let frame = 0; frame < 60; frame += 1) await window.nextFrame();
    return window.work;
  });
}

const picture = (user) => user.page.locator(".board canvas").evaluate((it) => it.toDataURL());

test("a capture moves, leaves the board as it is without motion, and then nothing is drawn", async (t) => {
  const pictures = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const user = await visit(t, { prepare, device: { ...PHONE, reducedMotion } });
    await user.press(...TWO_PEOPLE);
    await user.enter("A2 A1");
    await user.enter("B1");
    await untilStill(user);
    const { frames } = await user.page.evaluate(() => window.work);
    const moves = reducedMotion !== "reduce";
    assert.deepEqual([(await motions(user)) > 0, frames > 0], [moves, moves], reducedMotion);
    assert.deepEqual(await workWhileIdle(user), { strokes: 0, frames: 0 }, reducedMotion);
    pictures.push(await picture(user));
  }
  assert.ok(pictures[0] === pictures[1], "the motion has left a trace");
});

test("motion stops when the system asks for less, and when the board is left", async (t) => {
  const user = await visit(t, { prepare });
  await user.press(...TWO_PEOPLE);
  // With no frame to end it, the motion is sure to be playing when the board is left.
  await user.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await user.enter("E5");
  assert.equal(await user.page.locator(".board canvas").count(), 2);
  await user.press("settings", "back");
  assert.equal(await user.page.locator(".board canvas").count(), 1);

  const before = await motions(user);
  await user.page.emulateMedia({ reducedMotion: "reduce" });
  await user.until(() => window.seen.allowsMotion === false);
  await user.enter("C3");
  assert.equal(await motions(user), before);
});

/** Runs in the page, in place of the browser's wake locks, which need a real screen. */
function fakeWakeLocks() {
  // A new tab begins as a blank page, which has none.
  if (!window.isSecureContext) return;
  const locks = (window.locks = []);
  WakeLock.prototype.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    return (locks.push(lock), lock);
  };
}

test("the screen is kept on while the view asks for it, and again after a return", async (t) => {
  const user = await visit(t, { prepare: (context) => context.addInitScript(fakeWakeLocks) });
  const untilHeld = (count) =>
    user.until((count) => window.locks.filter((it) => !it.released).length === count, count);
  assert.deepEqual(await user.page.evaluate(() => window.locks), []);
  await user.press(...TWO_PEOPLE);
  await untilHeld(1);
  await user.hide(true);
  await untilHeld(0);
  await user.hide(false);
  await untilHeld(1);
  await user.press("back");
  await untilHeld(0);
});
