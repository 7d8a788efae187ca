// Visits every screen on each kind of display, runs axe, looks for cut text, and keeps pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faults, inspect, inspectDark, inspectLanguages } from "./support/look.js";
import { DESKTOP, PHONE, User, visitors } from "./support/user.js";

const OPENING =
  "Q16 D4 Q3 D16 R5 C14 F3 C6 K4 O17 R14 K16 F17 E17 F16 D13 P17 O16 C3 D3 C4 C5 D2 E2 C2 E3 F2 R9 R11 O9 R7";
const WHOLE_GAME =
  "E5 G5 F3 F6 E6 F7 E7 G3 G2 H2 F2 G4 F4 E8 D8 F8 D9 E9 F5 G6 G1 H1 H7 C3 D3 H8 C4 G7 C2 J6 pass pass";
const RECORD =
  "(;SZ[13]PB[Black]PW[White];B[jd];W[dj];B[jk];W[dd];B[fc]C[An approach from the wide side.]TR[dd]LB[cf:A](;W[cf];B[hc])(;W[hc]))";

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 500 } };
/** Each with a check beside axe. German has the longest words, so even its prompts are seen. */
const DISPLAYS = {
  phone: [{ ...PHONE, deviceScaleFactor: 2 }, inspectDark],
  desktop: [DESKTOP, () => []],
  small: [SMALLEST, inspectLanguages],
  german: [{ ...SMALLEST, locale: "de-DE" }, () => []],
};
const visit = visitors();

async function visitWelcome(user, shoot) {
  await shoot("first-visit");
  await user.press("has-rank");
  await shoot("first-rank");
  await user.press("skip");
  await shoot("empty-home");
}

async function visitGames(user, shoot) {
  await user.press("new-game");
  await shoot("new-game");
  await user.press("players-friend", "white-name");
  await shoot("new-game-end");
  await user.press("start");
  await user.enter(WHOLE_GAME);
  await user.waitForComputer();
  await shoot("scoring");
  await user.press("accept");
  await shoot("finished");
  await visitReview(user, shoot);
  await visitStudy(user, shoot);
  await visitLibrary(user, shoot);

  await user.press("new-game", "players-computer", "start");
  await user.click("E5");
  await user.waitForComputer();
  await user.press("estimate", "hint");
  await user.waitForComputer();
  await shoot("estimate");
  await user.press("resign");
  await shoot("resign");
  await user.press("cancel", "back", "new-game", "players-friend", "size-19", "start");
  await user.enter(OPENING);
  if (user.page.viewportSize().width < 600) await user.tap("O7");
  await shoot("game");
  await user.press("settings", "coordinates", "face-to-face");
  await shoot("settings");
  await user.press("about");
  await shoot("about");
  await user.press("back", "back");
  await shoot("face-to-face");
  await user.press("back");
}

async function visitStudy(user, shoot) {
  await user.open(RECORD);
  await user.press("next-comment");
  for (const tab of ["read", "tree", "ask", "edit"]) {
    await user.press(tab);
    await user.waitForComputer();
    await shoot(`study-${tab}`);
  }
  for (const page of ["comment", "details", "menu"]) {
    await user.press(page);
    await shoot(`study-${page}`);
    await user.press("done");
  }
  await goHome(user);
  await user.press("study");
  await shoot("study-new");
}

async function visitLibrary(user, shoot) {
  const file = (name, text) => ({ name, buffer: Buffer.from(text) });
  await user.drop(
    file("club.sgf", "(;SZ[9]PB[First]DT[2024-05-06];B[ee])"),
    file("list.sgf", "Milk"),
  );
  await shoot("library-import");
  await user.press("saved-games", "manage");
  await shoot("library-manage");
  await user.press("back", "search");
  await shoot("library-find");
  await user.press("select", "entry-2");
  await shoot("library-select");
  await user.press("tag");
  await shoot("library-tags");
  await goHome(user);
}

async function goHome(user) {
  while ((await user.view()).back) await user.press("back");
}

async function visitClocks(user, shoot) {
  await user.press("clock");
  await shoot("clock-setup");
  await user.press("set-clock", "white");
  await shoot("clock");
  await user.press("back", "back", "new-game", "clock-byo-yomi", "pace-custom");
  await shoot("new-clock");
  await user.press("start", "pause");
  await shoot("paused");
  await user.press("back");
}

async function visitReview(user, shoot) {
  await user.press("review");
  await user.waitForComputer();
  await shoot("review");
  await user.press("mistakes");
  await shoot("mistake");
  await user.press("line");
  await user.waitForComputer();
  await shoot("variation");
  await user.press("back", "back", "back");
}

async function visitCourse(user, shoot) {
  await user.press("learn");
  await shoot("learn");
  await user.press("lesson-counting");
  await shoot("question");
  await user.press("back", "lesson-ladders", "hint");
  await shoot("lesson");
  await user.press("back", "back", "problems");
  await shoot("problems");
  await user.press("grade-3");
  await user.click("E5");
  await user.waitForComputer();
  await shoot("problem");
  await user.press("back", "back");
}

async function visitMenus(user, shoot) {
  await visitCourse(user, shoot);
  await visitClocks(user, shoot);
  await shoot("home");
  const pages = ["saved-games", "statistics", "help", "how-to-play", "rules", "tips", "questions"];
  for (const page of pages) {
    await user.press(page);
    await shoot(page);
    if (page !== "help") await user.press("back");
  }
}

for (const [display, [device, inspectMore]] of Object.entries(DISPLAYS)) {
  test(`every screen is sound on: ${display}`, async (t) => {
    const [user, found] = [await visit(t, { device: { ...device, reducedMotion: "reduce" } }), []];
    const name = (screen) => `${display}-${screen}`;
    const shoot = async (screen) =>
      found.push(
        ...(await inspect(user, name(screen))),
        ...(await inspectMore(user, name(screen))),
      );
    assert.equal(
      await user.page.locator("html").getAttribute("lang"),
      device.locale?.slice(0, 2) ?? "en",
    );
    await visitWelcome(user, shoot);
    await visitGames(user, shoot);
    await visitMenus(user, shoot);
    await User.arrive(user.context, user.url);
    await user.control("reconnect").waitFor();
    found.push(...(await inspect(user, name("other-tab"))));
    assert.deepEqual(found, []);
  });
}

test("a nameless button and a cut label are noticed", async (t) => {
  const user = await visit(t);
  await user.control("help").evaluate((button) => button.replaceChildren());
  await user
    .control("new-game")
    .evaluate((button) => (button.style = "flex: none; min-width: 0; width: 9px"));
  assert.deepEqual(
    (await faults(user)).map((fault) => fault.split(":")[0]),
    ["button-name", "cut"],
  );
});

test("a browser that cannot run it says so", async (t) => {
  const { context, url } = await visit(t, { device: { serviceWorkers: "block" } });
  await context.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("alert").getByText("could not start").waitFor();
});
