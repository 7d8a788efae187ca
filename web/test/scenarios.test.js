// Replays the scenario files that every shell replays.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, pointName, stoneAt, visitors } from "./support/user.js";

const FOLDER = new URL("../../tests/scenarios/", import.meta.url);
const visit = visitors();
const snake = (name) => name?.replace(/\B[A-Z]/g, "_$&").toLowerCase() ?? null;

const ACTIONS = {
  wait: (user) => user.waitForComputer(),
  back: (user) => user.back(),
  background: (user) => user.hide(true),
  foreground: (user) => user.hide(false),
  rotate: (user) => user.rotate(),
  relaunch: (user) => user.hide(true).then(() => user.reopen()),
  kill: (user) => user.kill(),
  reinstall: (user) => user.reinstall(),
  "open-shared": (user) => user.drop(user.shared),
  "pass-to-the-end": (user) => user.passToTheEnd(),
};

const STEPS = {
  do: (user, action) => ACTIONS[action](user),
  tap: (user, point) => user.tap(point),
  click: (user, point) => user.click(point),
  key: (user, name) => user.key(name),
  open: (user, content) => user.open(content),
  drag: async (user, [from, to]) => user.touch([await user.spot(from)], [await user.spot(to)]),
  type: (user, [id, text]) => user.control(id).fill(text),
  seek: (user, moves) => user.page.getByRole("slider").fill(String(moves)),
  elapse: (user, seconds) => user.elapse(Math.round(1000 * seconds)),
  async double(user, id) {
    const dialog = user.page.locator("dialog[open]");
    const again = async () => {
      const within = (await dialog.count()) > 0 ? dialog : user.page;
      const enabled = within.locator(`[data-id="${id}"]:not([aria-disabled=true])`);
      if ((await enabled.count()) > 0) await user.press(id);
    };
    await user.hurry(() => user.press(id), again);
  },
  press: (user, id) => user.press(id),
  files(user, names) {
    const paths = names.map((name) => fileURLToPath(new URL(`files/${name}`, FOLDER)));
    return user.page.locator("input[type=file][multiple]").setInputFiles(paths);
  },
  async play(user, moves) {
    for (const move of moves) {
      await (move === "pass" ? user.press("pass") : user.tap(move).then(() => user.tap(move)));
    }
  },
  async expect(user, expected) {
    const { shows, shared, shared_name, stones = {}, ...rest } = expected;
    if (shows) assert.ok((await user.words()).includes(shows), `${shows} in ${await user.words()}`);
    if (shared) assert.ok(user.shared.buffer.includes(shared), String(user.shared.buffer));
    if (shared_name) {
      const { name, buffer } = user.shared;
      assert.ok(name.includes(shared_name), name);
      assert.equal(buffer.toString("latin1", 1, 4) === "PNG", name.endsWith(".png"));
    }
    for (const [point, stone] of Object.entries(stones)) {
      assert.equal(stoneAt(await user.position(), point), stone, point);
    }
    const found = await facts(user);
    assert.deepEqual(
      Object.fromEntries(Object.keys(rest).map((fact) => [fact, found[fact]])),
      rest,
    );
  },
};

async function facts(user) {
  const { screen, prompt, wins, content, keeps_awake } = await user.view();
  const page = await user.page.evaluate(() => ({
    sounds: window.seen.effects.filter(({ type }) => type === "Sound").length,
    dark: getComputedStyle(document.body).colorScheme === "dark",
    hasDialog: document.querySelector("dialog[open]") !== null,
  }));
  assert.equal(page.hasDialog, prompt !== null);
  const found = { ...page, screen: snake(screen), prompt: snake(prompt?.kind), awake: keeps_awake };
  found.wins = Object.fromEntries(wins.map((count) => [count.name, count.wins]));
  if (!content.board) return found;
  const { position, players } = content.board;
  for (const fact of ["phase", "to_move", "refusal"]) found[fact] = snake(position[fact]);
  for (const fact of ["ghost", "cursor", "ko", "last_move"])
    found[fact] = pointName(position, position[fact]);
  const { clock } = position;
  found.clock = clock && { ...clock, black: Math.ceil(clock.black), white: Math.ceil(clock.white) };
  const captures = { black: players[0].captures, white: players[1].captures };
  const dead = position.dead.map((point) => pointName(position, point));
  return { ...found, captures, dead, moves: position.moves, result: position.result };
}

async function replay(user, steps) {
  for (const [index, step] of steps.entries()) {
    const [[verb, value]] = Object.entries(step);
    try {
      await STEPS[verb](user, value);
      await user.settle();
      user.shared = (await user.lastDownload()) ?? user.shared;
    } catch (cause) {
      throw new Error(`step ${index + 1}: ${JSON.stringify(step)}`, { cause });
    }
  }
}

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".json"))) {
  test(`scenario ${file}`, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const user = await visit(t, { device: { ...PHONE, permissions } });
    await user.page.evaluate(() => navigator.clipboard.writeText(""));
    await replay(user, JSON.parse(readFileSync(new URL(file, FOLDER))).steps);
  });
}

test("a false or unknown step fails", async (t) => {
  const user = await visit(t);
  for (const step of [{ expect: { screen: "game" } }, { expect: { weather: null } }, { sing: 1 }]) {
    await assert.rejects(replay(user, [step]));
  }
});
