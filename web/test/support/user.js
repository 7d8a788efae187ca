import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./eventually.js";
import { mimeTouch, takeDownload } from "./firefox.js";
import { HOSHI_FIREFOX, launch, serve } from "./site.js";
import { spy } from "./spy.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const QUICK = { seed: 1, playouts: 100, pace: 0 };
const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/** One browser and one server for a file's tests. Each test gets a person with storage of their own. */
export function visitors(options) {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(options), serve()])));
  after(() => Promise.all([browser.close(), server.stop()]));
  return async (t, { device = PHONE, url = server.url, engine = QUICK, prepare } = {}) => {
    const context = await browser.newContext(device);
    const complaints = [];
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) complaints.push(request.url());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(complaints, [], "no uncaught error, and no request to another site");
    });
    await prepare?.(context);
    return User.arrive(context, url, engine);
  };
}

export class User {
  static async arrive(context, url, engine = QUICK) {
    const user = Object.assign(new User(), { context, url, engine });
    await user.openTab();
    return user;
  }

  async openTab() {
    const size = this.page?.viewportSize();
    this.page = await this.context.newPage();
    if (size) await this.page.setViewportSize(size);
    this.downloads = [];
    this.page.on("download", (download) => this.downloads.push(download));
    await this.page.addInitScript(spy, this.engine);
    await this.page.goto(this.url);
    await this.settle();
  }

  /** Asks again until it holds. The page's policy forbids the way in which Playwright polls. */
  until(condition, argument) {
    return eventually(async () =>
      assert.ok(await this.page.evaluate(condition, argument), `still waiting for ${condition}`),
    );
  }

  settle() {
    return this.until(() => window.seen.handled === window.seen.sent && !window.seen.owedPastes);
  }

  async waitForComputer() {
    await this.settle();
    await this.until(() => !window.seen.view.is_thinking);
  }

  /** The view, less its many shapes. */
  async view() {
    const text = await this.page.evaluate(() =>
      JSON.stringify(window.seen.view, (key, value) =>
        ["shapes", "points"].includes(key) ? undefined : value,
      ),
    );
    return JSON.parse(text);
  }

  async position() {
    return (await this.view()).content.board.position;
  }

  /** All that can be read or heard on the page. */
  words() {
    return this.page.evaluate(() => {
      const labels = [...document.querySelectorAll("[role=img], .strip, button[aria-label]")].map(
        (image) => image.ariaLabel,
      );
      return [document.querySelector("main").innerText, ...labels].join("\n");
    });
  }

  control(id) {
    return this.page.locator(`[data-id="${id}"]`).last();
  }

  async press(...ids) {
    for (const id of ids) {
      await this.control(id).click();
      await this.settle();
    }
  }

  async elapse(millis) {
    await this.page.evaluate((millis) => window.seen.worker.elapse(millis), millis);
    await this.settle();
  }

  /** Does the first, and the second 200 ms later by the core's stopwatch. */
  async hurry(first, second) {
    const pace = (millis) => this.page.evaluate((millis) => (window.seen.pace = millis), millis);
    await pace(200);
    await first();
    await pace(400);
    await second();
    await this.elapse(400);
  }

  /** Two taps on the spot where the control is at first, whatever comes to lie there. */
  async doubleTap(id) {
    await this.control(id).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.control(id).boundingBox();
    const tap = async () => {
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      await this.settle();
    };
    await this.hurry(tap, tap);
  }

  async key(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.settle();
  }

  async spot(name) {
    const { origin, spacing, position } = (await this.view()).content.board;
    const [x, y] = [COLUMNS.indexOf(name[0]), position.stones.length - Number(name.slice(1))];
    return { x: origin.x + x * spacing, y: origin.y + y * spacing };
  }

  async tap(name) {
    await this.touch([await this.spot(name)]);
  }

  async click(...names) {
    for (const name of names) {
      if (name === "pass") await this.press("pass");
      else await this.page.mouse.click(...Object.values(await this.spot(name)));
      await this.settle();
    }
  }

  /** Fingers go down at the first spots, move to each of the next, and lift. */
  touch(first, ...next) {
    return this.touchFor(0, first, ...next);
  }

  /** Likewise, and they stay down for so many milliseconds. */
  async touchFor(millis, first, ...next) {
    if (HOSHI_FIREFOX) {
      await this.page.evaluate(mimeTouch, [first, ...next]);
      return this.settle();
    }
    const session = await this.context.newCDPSession(this.page);
    const send = (type, spots) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spots.map((spot, id) => ({ ...spot, id })),
      });
    const lifts = first.length + (await this.page.evaluate(() => window.seen.lifts));
    await send("touchStart", first);
    for (const spots of next) await send("touchMove", spots);
    if (millis > 0) await sleep(millis);
    await send("touchEnd", []);
    // The browser answers for a touch before the page has heard of it.
    await this.until((lifts) => window.seen.lifts >= lifts, lifts);
    await session.detach();
    await this.settle();
  }

  /** Quicker than the mouse, for long games. */
  async enter(moves) {
    await this.page.evaluate(async (moves) => {
      for (const move of moves.split(" ")) {
        const points = [...document.querySelectorAll(`[aria-label^="${move}"]`)];
        const point = points.find(({ ariaLabel }) => /\D/.test(ariaLabel[move.length]));
        (move === "pass" ? document.querySelector("[data-id=pass]") : point).click();
      }
    }, moves);
    await this.settle();
  }

  async open(content) {
    const file = { name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]:not([multiple])").setInputFiles(file);
    await this.settle();
  }

  /** Each has a `name` and a `buffer`. */
  async drop(...files) {
    await this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([bytes], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      files.map(({ name, buffer }) => [name, new Uint8Array(buffer)]),
    );
    await this.settle();
  }

  /** The `name` and `buffer` of this tab's last download, once all that the core shared has come. */
  async lastDownload() {
    const count = await this.page.evaluate(
      () => window.seen.effects.filter((effect) => "file_name" in effect).length,
    );
    if (HOSHI_FIREFOX) {
      while (this.downloads.length < count) this.downloads.push(await takeDownload());
      return this.downloads.at(-1);
    }
    while (this.downloads.length < count) await this.page.waitForEvent("download");
    const last = this.downloads.at(-1);
    return last && { name: last.suggestedFilename(), buffer: readFileSync(await last.path()) };
  }

  async resize(size) {
    await this.page.setViewportSize(size);
    await this.until((width) => window.seen.width === width, size.width);
    await this.settle();
  }

  async setDark(isDark) {
    await this.page.emulateMedia({ colorScheme: isDark ? "dark" : "light" });
    await this.until((isDark) => window.seen.view.palette.dark === isDark, isDark);
    await this.settle();
  }

  async setLanguage(tag) {
    await this.page.evaluate((tag) => window.seen.worker.add({ type: "SetLanguage", tag }), tag);
    await this.settle();
  }

  async rotate() {
    const { width, height } = this.page.viewportSize();
    await this.resize({ width: height, height: width });
  }

  /** A browser with no window never hides a tab, so the page is only told that it has. */
  async hide(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await this.settle();
  }

  /** The browser's own Back. */
  async back() {
    await this.page.evaluate(
      () =>
        new Promise(
          (done) => (addEventListener("popstate", () => done(), { once: true }), history.back()),
        ),
    );
    await this.settle();
  }

  async reopen() {
    await this.page.close();
    await this.openTab();
  }

  /** The core hears nothing of its end. */
  async kill() {
    await this.page.evaluate(() => window.seen.worker.terminate());
    await this.reopen();
  }

  /** Removes the games, from a page that is not the app, as soon as the worker has let go. */
  async reinstall() {
    await this.page.goto(`${this.url}healthz`);
    await this.until(async () => {
      const root = await navigator.storage.getDirectory();
      return root.removeEntry("hoshi", { recursive: true }).then(
        () => true,
        () => false,
      );
    });
    await this.reopen();
  }

  async passToTheEnd() {
    while ((await this.position()).phase === "Playing") {
      await this.press("pass");
      await this.waitForComputer();
    }
  }
}

export function pointName({ stones }, point) {
  return point && COLUMNS[point.x] + (stones.length - point.y);
}

export function stoneAt({ stones }, name) {
  return stones[stones.length - Number(name.slice(1))][COLUMNS.indexOf(name[0])];
}
