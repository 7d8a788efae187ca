import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { BROWSER, HOSHI_TESTED_SITE, NEEDS_NETWORK, serve } from "./support/site.js";
import { User, visitors } from "./support/user.js";
import { beforeCore } from "./support/worker.js";

const visit = visitors();
const TWO_PEOPLE = ["new-game", "players-friend", "start"];

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "hoshi-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function server(t, folder, port) {
  const started = await serve(folder, port);
  t.after(started.stop);
  return started;
}

const untilOffline = (user) =>
  user.until(() => navigator.serviceWorker.controller?.state === "activated");

/** Changes bytes of the database, from a page that is not the app. */
async function patchDatabase(user, offset, bytes) {
  await user.page.goto(`${user.url}healthz`);
  await user.until(
    async ([offset, bytes]) => {
      const root = await navigator.storage.getDirectory();
      const files = await (await root.getDirectoryHandle("hoshi")).getDirectoryHandle(".opaque");
      for await (const file of files.values()) {
        if (!(await (await file.getFile()).text()).startsWith("hoshi.db\0")) continue;
        const writer = await file.createWritable({ keepExistingData: true }).catch(() => null);
        await writer?.write({
          type: "write",
          position: 4096 + offset,
          data: new Uint8Array(bytes),
        });
        await writer?.close();
        return writer !== null;
      }
    },
    [offset, bytes],
  );
}

test("games and win counts outlast the browser, which can install the app", async (t) => {
  const [{ url }, profile] = [await server(t), scratch(t)];
  async function inBrowser(act) {
    const context = await chromium.launchPersistentContext(profile, BROWSER);
    await User.arrive(context, url)
      .then(act)
      .finally(() => context.close());
  }
  await inBrowser(async (user) => {
    await user.press(...TWO_PEOPLE, "resign", "confirm", "play-again");
    await user.click("E5", "C3");
    const session = await user.context.newCDPSession(user.page);
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
  });
  await inBrowser(async (user) => {
    assert.equal((await user.position()).moves, 2);
    assert.deepEqual((await user.view()).wins.at(-1), { name: "white", wins: 1 });
  });
});

test("a tab that is closed amid moves loses none that it showed", async (t) => {
  const user = await visit(t);
  await user.press("new-game", "players-friend", "size-19", "start");
  for (let round = 0; round < 5; round += 1) {
    const { moves } = await user.position();
    await user.page.evaluate((from) => {
      const points = [...document.querySelectorAll("[role=gridcell]")];
      points.slice(from, from + 40).forEach((point) => point.click());
    }, round * 57);
    await user.until(
      (least) => window.seen.view.content.board.position.moves > least,
      moves + round,
    );
    const shown = (await user.position()).moves;
    await user.reopen();
    assert.ok((await user.position()).moves >= shown);
    assert.equal((await user.view()).prompt, null);
  }
});

test("two tabs take turns, and the game stays whole", async (t) => {
  const first = await visit(t);
  await first.press(...TWO_PEOPLE);
  await first.click("E5");
  const second = await User.arrive(first.context, first.url);
  await second.click("C3");
  await first.page.getByText("open in another tab").waitFor();
  await first.page.keyboard.press("p");
  await first.control("reconnect").click();
  await first.page.getByRole("grid").waitFor();
  await second.page.getByText("open in another tab").waitFor();
  await first.click("G7");
  await second.hide(false);
  await second.page.getByRole("grid").waitFor();
  const { moves, stones } = await second.position();
  assert.deepEqual(
    [moves, stones[2], stones[4], stones[6]],
    [3, "......X..", "....X....", "..O......"],
  );
});

test("a tab that will not give way keeps the games", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      if (navigator.locks) navigator.locks.request = (_name, _options, hold) => hold();
    });
  const first = await visit(t, { prepare });
  await first.press(...TWO_PEOPLE);
  const second = await first.context.newPage();
  await second.goto(first.url);
  await second.getByText("has not let go").waitFor();
  await first.click("E5");
  await first.page.close();
  await second.getByRole("button", { name: "Try again" }).click();
  await second.getByRole("gridcell", { name: "E5, black" }).waitFor();
});

test("where storage is denied, it says so and plays on", async (t) => {
  const deny =
    "navigator.storage.getDirectory = async () => { throw new DOMException('denied', 'SecurityError') }";
  const user = await visit(t, { prepare: beforeCore(deny) });
  assert.match(await user.words(), /Games are not kept/);
  await user.press("ok", "new-game", "start");
  await user.click("E5");
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
});

test("a full disk refuses the move, and play goes on when there is room", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  const [core] = user.page.workers();
  await core.evaluate(() => {
    self.write = FileSystemSyncAccessHandle.prototype.write;
    FileSystemSyncAccessHandle.prototype.write = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.click("E5");
  assert.match(await user.words(), /The disk is full/);
  assert.equal((await user.position()).moves, 0);
  await core.evaluate(() => void (FileSystemSyncAccessHandle.prototype.write = self.write));
  await user.press("ok");
  await user.click("E5");
  await user.reopen();
  assert.equal((await user.position()).moves, 1);
});

test("a newer database is refused, and a damaged one set aside", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  const VERSION = 63;
  await patchDatabase(user, VERSION, [99]);
  await user.page.goto(user.url);
  await user.page.getByText("A newer version of Hoshi").waitFor();
  await patchDatabase(user, 0, [1, 2, 3]);
  await user.reopen();
  assert.match(await user.words(), /damaged file is kept/);
  await user.press("ok", ...TWO_PEOPLE);
  await user.reopen();
  const { screen, prompt } = await user.view();
  assert.deepEqual([screen, prompt], ["Game", null]);
});

for (const [level, options] of [
  ["easy", {}],
  ["max", NEEDS_NETWORK],
]) {
  test(`after one visit it reloads and plays ${level} with the server gone`, options, async (t) => {
    const { url, stop } = await server(t);
    const user = await visit(t, { url });
    await user.press("new-game", `level-${level}`, "start");
    await user.click("A1");
    await user.waitForComputer();
    await untilOffline(user);
    await (await user.context.newCDPSession(user.page)).send("Network.clearBrowserCache");
    await stop();
    user.url = `${url}?from=friend`;
    await user.reopen();
    await user.click("J9");
    await user.waitForComputer();
    assert.deepEqual([(await user.position()).moves, (await user.view()).prompt], [4, null]);
  });
}

test("an update takes over at the next launch, and keeps the games", async (t) => {
  const older = await server(t);
  const user = await visit(t, { url: older.url });
  await user.press(...TWO_PEOPLE);
  await untilOffline(user);

  const folder = scratch(t);
  cpSync(HOSHI_TESTED_SITE, folder, {
    recursive: true,
    filter: (name) => !/\.(br|gz)$/.test(name),
  });
  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  change("index.html", "<title>", "<title>Newer ");
  change("offline.js", 'version:"', 'version:"newer');
  await older.stop();
  await server(t, folder, new URL(older.url).port);

  await user.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await user.until(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await user.click("E5");
  for (let launches = 0; (await user.page.title()) !== "Newer Hoshi"; launches += 1) {
    assert.ok(launches < 5, "it is still the older one");
    await user.page.close();
    await new Promise((resolve) => setTimeout(resolve, 500));
    await user.openTab();
  }
  assert.equal((await user.position()).moves, 1);
  const kept = await user.page.evaluate(() => caches.keys());
  assert.equal(kept.filter((name) => name.startsWith("hoshi app")).length, 1);
});

test("it runs in a folder of a static host that sets no headers", async (t) => {
  const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const host = createServer(({ url }, response) => {
    const file = join(HOSHI_TESTED_SITE, url.replace("/games/go/", "") || "index.html");
    if (!url.startsWith("/games/go/") || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(readFileSync(file));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const user = await visit(t, { url: `http://127.0.0.1:${host.address().port}/games/go/` });
  await untilOffline(user);
  await user.press("new-game", "start");
  await user.click("E5");
  await user.waitForComputer();
  assert.equal((await user.position()).moves, 2);
  await user.page.addScriptTag({ content: "window.ran = true" }).catch(() => undefined);
  assert.equal(await user.page.evaluate(() => window.ran), undefined);
});
