import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, pointName, visitors } from "./support/user.js";

const visit = visitors();
const TWO_PEOPLE = ["new-game", "players-friend", "start"];

/** How bright the canvas is a little way off a point's lines. */
async function shade(user, name) {
  return user.page.evaluate(
    ({ x, y }) => {
      const canvas = document.querySelector(".board canvas");
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = [x - left + 5, y - top + 5].map((length) => length * devicePixelRatio);
      return canvas.getContext("2d").getImageData(across, down, 1, 1).data[1];
    },
    await user.spot(name),
  );
}

test("stones are drawn where they stand, at any density and after a rotation", async (t) => {
  for (const deviceScaleFactor of [1, 2.625]) {
    const user = await visit(t, { device: { ...PHONE, deviceScaleFactor } });
    await user.press(...TWO_PEOPLE);
    await user.click("C7", "G2");
    for (const turn of [() => undefined, () => user.rotate()]) {
      await turn();
      const [black, wood, white] = await Promise.all(
        ["C7", "E4", "G2"].map((name) => shade(user, name)),
      );
      assert.ok(black < 70 && wood > 160 && wood < 210 && white > 210, `${black} ${wood} ${white}`);
    }
  }
});

/** From one finger lifting to the next coming down, and how long that one stays. */
const [GAPS_MS, HOLD_MS] = [[100, 200, 300, 350, 400, 450, 500, 600, 700], 130];

async function tapTwice(user, names, gap) {
  const [first, second] = await Promise.all(names.map((name) => user.spot(name)));
  await Promise.all([user.touch([first]), sleep(gap)]);
  await user.touchFor(HOLD_MS, [second]);
}

test("one touch is one input, however soon it follows another", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  for (const gap of GAPS_MS) {
    await tapTwice(user, ["C7", "G3"], gap);
    const position = await user.position();
    assert.deepEqual([pointName(position, position.ghost), position.moves], ["G3", 0], `${gap} ms`);
  }
  await user.click("C7", "G3", "pass", "pass");
  await user.waitForComputer();
  const { dead } = await user.position();
  for (const gap of GAPS_MS) {
    await tapTwice(user, ["G3", "G3"], gap);
    await tapTwice(user, ["C7", "C7"], gap);
    assert.deepEqual((await user.position()).dead, dead, `${gap} ms`);
  }
  assert.equal(await user.page.evaluate(() => window.seen.clicks), 0);
});

test("a screen reader's click counts straight after a tap, a drag or a mouse", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  const presses = {
    A1: () => user.tap("E5"),
    B1: async () => user.touch([await user.spot("E5")], [await user.spot("G5")]),
    C1: () => user.click("A1"),
  };
  for (const [name, press] of Object.entries(presses)) {
    await press();
    const cell = user.page.getByRole("gridcell", { name: `${name}, empty` });
    await cell.dispatchEvent("click", { detail: 1 });
    await user.settle();
    const position = await user.position();
    assert.equal(pointName(position, position.last_move), name);
  }
});

test("a mouse shows a preview, and takes it away when it leaves", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  await user.press(...TWO_PEOPLE);
  const [bare, { x, y }] = [await shade(user, "D4"), await user.spot("D4")];
  await user.page.mouse.move(x, y, { steps: 5 });
  await user.until(() => window.seen.view.content.board.position.hover?.x === 3);
  assert.ok((await shade(user, "D4")) < bare - 20);
  await user.page.mouse.click(x, y, { button: "right" });
  await user.page.mouse.move(1, 1);
  await user.settle();
  const { hover, moves } = await user.position();
  assert.deepEqual([hover, moves], [null, 0]);
});

test("a pinch and a wheel zoom the board, and play nothing", async (t) => {
  const user = await visit(t);
  await user.press("new-game", "players-friend", "size-19", "start");
  const spacing = async () => (await user.view()).content.board.spacing;
  const [before, spots] = [
    await spacing(),
    await Promise.all(["J10", "L10", "F10", "O10"].map((name) => user.spot(name))),
  ];
  await user.touch(spots.slice(0, 2), spots.slice(2));
  assert.ok((await spacing()) > 1.5 * before);
  await user.page.mouse.move(spots[0].x, spots[0].y);
  await user.page.mouse.wheel(0, 2000);
  await user.until((wanted) => window.seen.view.content.board.spacing === wanted, before);
  const { ghost, moves } = await user.position();
  assert.deepEqual([ghost, moves], [null, 0]);
});

test("the keyboard alone starts, plays and resigns a game", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  const focused = () =>
    user.page.evaluate(() => document.activeElement.closest("[data-id]")?.dataset.id);
  async function tabTo(id) {
    for (let tabs = 0; (await focused()) !== id; tabs += 1) {
      assert.ok(tabs < 30, `${id} cannot be reached`);
      await user.key("Tab");
    }
    assert.equal(
      await user.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
      "solid",
    );
  }
  await tabTo("new-game");
  await user.key("Enter");
  await tabTo("players-computer");
  await user.key("ArrowRight");
  await tabTo("start");
  await user.key("Enter");
  await user.key("ArrowUp", "ArrowUp", "Enter", "p");
  const position = await user.position();
  assert.deepEqual([position.moves, position.stones[3]], [2, "....X...."]);
  await tabTo("resign");
  await user.key("Enter");
  await user.key("Escape");
  assert.equal(await focused(), "resign");
  await user.key("Enter");
  await tabTo("confirm");
  await user.key("Enter");
  assert.equal((await user.position()).result, "W+R");
});

test("Enter plays on the board after a button was clicked", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  await user.press(...TWO_PEOPLE, "pass");
  await user.key("ArrowUp", "Enter");
  const position = await user.position();
  assert.equal(pointName(position, position.last_move), "E5");
});

test("a screen reader can play a game, and hears of it", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  assert.equal(await user.page.getByRole("gridcell").count(), 81);
  for (const name of ["A2", "A1", "B1"]) {
    await user.page.getByRole("gridcell", { name: `${name}, empty` }).dispatchEvent("click");
    await user.settle();
  }
  assert.match(await user.page.getByRole("log").innerText(), /Black.*B1.*captur/);
  const stone = await user.page
    .getByRole("gridcell", { name: /^B1, black.*last move/ })
    .boundingBox();
  const { x, y } = await user.spot("B1");
  assert.ok(Math.hypot(stone.x + stone.width / 2 - x, stone.y + stone.height / 2 - y) < 1);
  await user.key("ArrowUp");
  const active = await user.page.getByRole("grid").getAttribute("aria-activedescendant");
  assert.equal(await user.page.locator(`#${active}`).getAttribute("aria-label"), "E5, empty");
  await user.press("pass", "pass");
  await user.waitForComputer();
  await user.press("accept");
  assert.match(await user.page.getByRole("log").innerText(), /won by/);
});

test("a stone makes a sound, though only the board has been touched", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE);
  await user.reopen();
  await user.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = this.buffer.duration;
    };
  });
  await user.tap("E5");
  await user.tap("E5");
  await user.until(() => window.heard > 0);
});

test("Back closes a dialog, then each screen, and only then leaves", async (t) => {
  const user = await visit(t);
  await user.press(...TWO_PEOPLE, "resign");
  await user.back();
  const { screen, prompt } = await user.view();
  assert.deepEqual([screen, prompt], ["Game", null]);
  await user.press("back");
  await user.until(() => history.state === null);
  await user.page.goBack();
  assert.equal(user.page.url(), "about:blank");
});

test("a double tap on Start game, on Pass, on Resign or on a switch acts once", async (t) => {
  const user = await visit(t);
  await user.press("new-game", "players-friend");
  await user.doubleTap("start");
  const { moves, ghost } = await user.position();
  assert.deepEqual([moves, ghost, (await user.view()).prompt], [0, null, null]);
  await user.doubleTap("pass");
  const position = await user.position();
  assert.deepEqual([position.moves, position.phase], [1, "Playing"]);

  await user.doubleTap("resign");
  assert.ok((await user.view()).prompt, "the second tap has not closed the question");
  await user.page.touchscreen.tap(5, 5);
  await user.control("confirm").waitFor({ state: "detached" });

  await user.press("settings");
  const isOn = () => user.control("coordinates").getByRole("switch").isChecked();
  const before = await isOn();
  await user.doubleTap("coordinates");
  assert.equal(await isOn(), !before);
  await user.press("back", "settings");
  assert.equal(await isOn(), !before);
});

test("any gesture brings the sound back after the system has cut it off", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          window.audio = super();
        }
      };
    });
  const user = await visit(t, { prepare });
  await user.press(...TWO_PEOPLE);
  for (const point of ["C3", "G7"]) {
    await user.page.evaluate(() => window.audio.suspend());
    // A first tap only aims, and makes no sound that could wake it.
    await user.tap(point);
    await user.until(() => window.audio.state === "running");
  }
});
