// The languages and the problems, which are fetched only when they are needed.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { openLine } from "./support/line.js";
import { HOSHI_TESTED_SITE } from "./support/site.js";
import { sizeOf, watchRequests } from "./support/size.js";
import { PHONE, visitors } from "./support/user.js";

const visit = visitors();
const UNCACHED = { ...PHONE, serviceWorkers: "block" };
const isPart = (path) => path.includes("/part-");

test("the first move needs one language, and under 1.5 MB with the largest", async (t) => {
  let requests;
  const prepare = (context) => (requests = watchRequests(context));
  const user = await visit(t, { device: { ...UNCACHED, locale: "de-DE" }, prepare });
  await user.press("new-game", "level-hard", "start");
  await user.click("E5");
  await user.waitForComputer();
  assert.match(await user.words(), /Passen/);
  const paths = [...requests.all];
  assert.match(paths.filter(isPart).join(), /^\/assets\/part-de-\w+\.txt$/);
  assert.ok(paths.some((path) => path.endsWith(".wasm")));

  const assets = readdirSync(`${HOSHI_TESTED_SITE}/assets`).map((name) => `/assets/${name}`);
  const languages = assets.filter((path) => /part-(?!problems|catalog|licences).*txt$/.test(path));
  const others = paths.filter((path) => !isPart(path));
  const most = Math.max(...languages.map((language) => sizeOf([...others, language], ".br")));
  t.diagnostic(`${most} bytes`);
  assert.ok(most < 1.5e6, `${most} bytes`);
});

test("after one visit, another language and the problems come with no connection", async (t) => {
  const line = await openLine(t);
  const user = await visit(t, { url: line.url });
  await user.until(() => navigator.serviceWorker.controller?.state === "activated");
  await (await user.context.newCDPSession(user.page)).send("Network.clearBrowserCache");
  line.cut();
  await user.press("settings", "language-ja");
  assert.match(await user.words(), /設定/);
  await user.reopen();
  await user.press("problems", "grade-0");
  const { screen, prompt, title } = await user.view();
  assert.deepEqual([screen, prompt], ["Problem", null]);
  assert.match(title, /[^\0-\u2fff]/);
});

test("a part that cannot be fetched is told of, and comes at the next try", async (t) => {
  const line = await openLine(t, "part");
  const user = await visit(t, { device: UNCACHED, url: line.url });
  line.spoil = (response) => response.end("<h1>Log in to this network</h1>");
  for (const presses of [
    ["settings", "language-ja"],
    ["back", "problems"],
  ]) {
    await user.press(...presses);
    assert.match(await user.words(), /Not downloaded yet/);
    await user.press("ok");
  }
  line.spoil = null;
  await user.press("grade-0");
  const { screen, language } = await user.view();
  assert.deepEqual([screen, language], ["Problem", "en"]);
});

test("the About page has the licences of what the site packs", async (t) => {
  const user = await visit(t);
  await user.press("settings", "about", "licences");
  assert.match(await user.words(), /preact.*\n[^]*Permission is hereby granted/);
  assert.match(await user.words(), /fluent-bundle \d/);
});
