// Tabs that are hidden, frozen or stubborn, and the links that are opened beside them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { spy } from "./support/spy.js";
import { QUICK, User, visitors } from "./support/user.js";

const visit = visitors();
const sees = (page, text) => page.getByText(text).first().waitFor();

/** No tab ever hears that another wants the store, as if it were suspended. */
const deaf = (context) =>
  context.addInitScript(() => {
    if (navigator.locks) navigator.locks.request = (_name, _options, hold) => hold();
  });

async function invite(t) {
  const host = await visit(t);
  await host.press("online", "be-guest", "new-invite", "create");
  await sees(host.page, "#join=");
  return /http\S+/.exec(await host.words())[0];
}

async function openRefused({ context }, url) {
  const page = await context.newPage();
  await page.addInitScript(spy, QUICK);
  await page.goto(url);
  await sees(page, "has not let go");
  return page;
}

test("a link waits, through a reload, until the other tab lets go", async (t) => {
  const [link, first] = [await invite(t), await visit(t, { prepare: deaf })];
  const second = await openRefused(first, link);
  assert.equal(second.url(), link);
  await second.reload();
  await sees(second, "has not let go");
  await first.page.close();
  await second.locator("[data-id=reconnect]").click();
  await sees(second, "You are invited");
});

test("a link can be followed beside a tab that never lets go", async (t) => {
  const [link, first] = [await invite(t), await visit(t, { prepare: deaf })];
  await first.press("new-game", "players-friend", "start");
  const second = await openRefused(first, link);
  await second.locator("[data-id=unkept]").click();
  await second.locator("[data-id=be-guest]").click();
  await second.getByRole("grid").waitFor();
  await first.click("E5");
  assert.equal((await first.position()).moves, 1);
});

test("a link that is entered in a tab which has given way is followed", async (t) => {
  const [link, first] = [await invite(t), await visit(t)];
  await User.arrive(first.context, first.url);
  await sees(first.page, "open in another tab");
  await first.page.goto(link);
  await sees(first.page, "You are invited");
});

const SUSPENSIONS = {
  "is frozen": {
    prepare: deaf,
    suspend: (user) => user.page.evaluate(() => document.dispatchEvent(new Event("freeze"))),
  },
  "would be suspended with no warning": {
    async prepare(context) {
      await deaf(context);
      await context.addInitScript(() => delete Document.prototype.onfreeze);
    },
    suspend: () => undefined,
  },
};

for (const [fate, { prepare, suspend }] of Object.entries(SUSPENSIONS)) {
  test(`a hidden tab that ${fate} lets go of the games, and takes them back`, async (t) => {
    const first = await visit(t, { prepare });
    await first.press("new-game", "players-friend", "start");
    await first.click("E5");
    await first.hide(true);
    await suspend(first);
    const second = await User.arrive(first.context, first.url);
    await second.click("C3");
    await second.page.close();
    await first.hide(false);
    assert.equal((await first.position()).moves, 2);
  });
}
