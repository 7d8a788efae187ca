import assert from "node:assert/strict";
import { pipeline, Readable } from "node:stream";
import { test } from "node:test";
import jsQR from "jsqr";
import { openLine } from "./support/line.js";
import { inspect } from "./support/look.js";
import { PHONE, visitors } from "./support/user.js";

const visit = visitors();
const device = { ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" };
const sees = (user, text) => user.page.getByText(text).first().waitFor();

async function readQr(user) {
  const { data, side } = await user.page
    .getByRole("img", { name: "QR code" })
    .evaluate((figure) => {
      const canvas = figure.querySelector("canvas");
      const image = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return { data: image.data, side: image.width };
    });
  return jsQR(data, side, side).data;
}

test("two people go from an invite to a published replay", async (t) => {
  const [host, found] = [await visit(t, { device }), []];
  const shoot = async (user, screen) => found.push(...(await inspect(user, `online-${screen}`)));
  await host.press("online");
  await shoot(host, "welcome");
  await host.press("log-in");
  await shoot(host, "log-in");
  await host.press("back", "register");
  await host.control("name").fill("First");
  await host.control("new-password").fill("three stones");
  assert.equal(await host.control("new-password").getAttribute("type"), "password");
  await shoot(host, "register");
  await host.key("Enter");
  await host.press("new-invite", "clock-byo-yomi");
  await shoot(host, "new-invite");
  await host.press("create");
  const link = await readQr(host);
  await sees(host, link);
  await shoot(host, "invitation");

  const friend = await visit(t, { device: { ...device, colorScheme: "dark" }, url: link });
  await sees(friend, "You are invited");
  await friend.page.reload();
  await sees(friend, "You are invited");
  await shoot(friend, "invited");
  await friend.press("be-guest");
  for (const [user, point] of [
    [host, "E5"],
    [friend, "A1"],
  ]) {
    await sees(user, "Your turn");
    await user.tap(point);
    await user.tap(point);
  }
  assert.equal(friend.page.url(), host.url);
  await friend.press("undo");
  await sees(host, "asks to take back");
  await shoot(host, "undo");
  await host.press("refuse", "back");
  await sees(host, "Active games");
  await shoot(host, "lobby");
  await host.press("game-1", "pass");

  await sees(friend, "Your turn");
  await friend.context.setOffline(true);
  await friend.press("pass");
  await sees(friend, "No connection");
  await shoot(friend, "cut-off");
  await friend.context.setOffline(false);
  await sees(host, "Japanese count");
  await friend.page.reload();
  await host.press("accept");
  await sees(friend, "has accepted");
  await shoot(friend, "scoring");
  await friend.press("accept");
  await sees(host, "won by");
  await shoot(host, "finished");

  await host.press("details");
  await Promise.all([host.page.waitForResponse("**/games/publish"), host.press("publish")]);
  await shoot(host, "game-page");
  await friend.press("back", "archive");
  await friend.control("player").fill("firs");
  await friend.key("Enter");
  await sees(friend, "First vs You");
  await shoot(friend, "archive");
  await friend.press("game-1", "replay");
  await sees(friend, "Move 0 of 4");
  await host.press("back", "back", "account");
  await shoot(host, "account");
  await host.press("back", "privacy");
  await shoot(host, "privacy");
  assert.deepEqual(found, []);
});

test("a link is copied, and starts the game in a tab that is open", async (t) => {
  const user = await visit(t, { device: { permissions: ["clipboard-read", "clipboard-write"] } });
  await user.press("online", "be-guest", "new-invite", "create", "share-link");
  await sees(user, "has been copied");
  const link = await user.page.evaluate(() => navigator.clipboard.readText());
  await user.page.goto(link);
  await sees(user, "Black to play");
  await user.click("E5");
  await sees(user, "White to play");
});

test("a reply that never ends is broken off at the limit", async (t) => {
  const line = await openLine(t);
  const user = await visit(t, { url: line.url });
  const chunk = Buffer.alloc(1 << 20, " ");
  let sent = 0;
  const endless = new Readable({
    read() {
      sent += chunk.length;
      this.push(chunk);
    },
  });
  const brokenOff = new Promise((resolve) => {
    line.answerCall = (response) => pipeline(endless, response, resolve);
  });
  await user.press("online", "be-guest");
  await brokenOff;
  // The limit is 48 MB, and the rest lay in buffers on the way.
  assert.ok(sent > 48e6 && sent < 96e6, `${sent} bytes`);
  await user.until(() => window.seen.view.prompt?.kind === "Failure");
});
