// A game in WebKitGTK, over plain WebDriver. It needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./support/eventually.js";
import { serve } from "./support/site.js";

/** Returns a function that sends a command of the session. */
async function openBrowser(t) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, value?.message);
    return value;
  };
  let session;
  t.after(() => send(session, undefined, "DELETE").finally(() => driver.kill()));
  await eventually(() => send("/status").catch(assert.ifError));
  session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return (path, body) => send(session + path, body);
}

test("a game against the computer is played to its result in WebKit", async (t) => {
  const [server, command] = await Promise.all([serve(), openBrowser(t)]);
  t.after(server.stop);
  const find = (value) => command("/element", { using: "css selector", value });
  const click = (selector) =>
    eventually(async () => command(`/element/${Object.values(await find(selector))[0]}/click`, {}));
  const press = async (...ids) => {
    for (const id of ids) {
      // Any sooner, and it would be the second half of a double tap.
      await sleep(400);
      await click(`[data-id="${id}"]:not([aria-disabled=true])`);
    }
  };
  const words = () =>
    command("/execute/sync", { script: "return document.body.innerText", args: [] });
  const sees = (pattern) =>
    eventually(async () => (await words()).match(pattern)?.[0] ?? assert.fail(`no ${pattern}`));

  await command("/url", { url: server.url });
  // Without the origin's private file system, it says that games are not kept.
  await sees(/Play the computer/);
  if (/not kept here/.test(await words())) await press("ok");
  await press("new-game", "level-easy", "start");
  await sees(/Your turn/);
  await sleep(400);
  const onBoard = [
    { type: "pointerMove", origin: await find("[role=grid]"), x: 0, y: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await command("/actions", { actions: [{ type: "pointer", id: "mouse", actions: onBoard }] });
  await sees(/Move 3/);
  for (
    let move = 3;
    (await sees(new RegExp(`Move ${move}\\b|Chinese count`))) !== "Chinese count";
    move += 2
  ) {
    await press("pass");
  }
  await press("accept");
  assert.match(await sees(/.* won by .*/), /\d/);
});
