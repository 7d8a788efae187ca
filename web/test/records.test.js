import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, visitors } from "./support/user.js";

const visit = visitors();
const length = async (user) => (await user.view()).content.board.scrubber.max;
const game = (name) => ({
  name: `${name}.sgf`,
  mimeType: "text/plain",
  buffer: Buffer.from(`(;SZ[9]PB[${name}];B[ee])`),
});

test("records open by the picker, a drop and a paste", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  await user.press("saved-games");
  const [picker] = await Promise.all([
    user.page.waitForEvent("filechooser"),
    user.press("open-record"),
  ]);
  await picker.setFiles({
    name: "a.sgf",
    mimeType: "text/plain",
    buffer: Buffer.from("(;SZ[9];B[aa])"),
  });
  await user.page.getByRole("grid").waitFor();
  assert.equal(await length(user), 1);

  await user.drop({ name: "b.sgf", buffer: Buffer.from("(;SZ[9];B[aa];W[bb])") });
  assert.equal(await length(user), 2);

  await user.context.grantPermissions(["clipboard-write"]);
  await user.page.evaluate(() =>
    navigator.clipboard.writeText("(;CA[GB2312]SZ[9]PB[黑方];B[aa];W[bb];B[cc])"),
  );
  await user.key("ControlOrMeta+V");
  assert.equal(await length(user), 3);
  assert.match(await user.words(), /黑方/);
});

test("a game that is dropped among the problems is a game, even after a picker was left", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  await user.press("problems");
  await Promise.all([user.page.waitForEvent("filechooser"), user.press("open-set")]);
  await user.drop({ name: "game.sgf", buffer: Buffer.from("(;HA[2]AB[dp][pd];W[dd];B[pp])") });
  assert.equal((await user.view()).screen, "Replay");
});

test("markup in names and comments stays text, on the page and in the download", async (t) => {
  const user = await visit(t);
  const [name, comment] = ["<img src=x onerror=alert(1)>", "<script>alert(2)</script> &amp;"];
  await user.open(`(;SZ[9]PB[${name}]PW["><b>];B[ee]C[${comment}])`);
  await user.press("next");
  const words = await user.words();
  assert.ok(words.includes(name) && words.includes(comment), words);
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("share")]);
  assert.match(download.suggestedFilename(), /^[\w-]+\.sgf$/);
  assert.ok(readFileSync(await download.path(), "utf8").includes(`PB[${name}]`));
  await user.press("back", "saved-games");
  assert.ok((await user.words()).includes(name));
  assert.equal(await user.page.locator("main :is(img[src=x], script, b b)").count(), 0);
  assert.deepEqual(await user.page.evaluate(() => window.seen.violations), []);
});

test("a file of many megabytes that is no record is refused", async (t) => {
  const user = await visit(t);
  await user.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(60e6)], "film.mp4"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await user.settle();
  assert.match(await user.words(), /cannot be opened[^]*MB/);
});

test("several files are picked or dropped at once, then selected and tagged", async (t) => {
  const user = await visit(t, { device: DESKTOP });
  await user.press("saved-games", "manage");
  const [picker] = await Promise.all([user.page.waitForEvent("filechooser"), user.press("import")]);
  await picker.setFiles([game("One"), game("Two")]);
  await user.page.getByText("2 games were added").waitFor();
  await user.drop(game("Three"), { name: "list.sgf", buffer: Buffer.from("Milk") });
  assert.match(await user.words(), /1 game was added[^]*list\.sgf/);

  await user.press("saved-games", "search", "select", "entry-2");
  assert.match(await user.page.getByRole("button", { pressed: true }).innerText(), /^Two/);
  await user.press("tag");
  await user.control("new-tag").fill("club");
  await user.settle();
  await user.key("Enter");
  assert.equal(await user.control("new-tag").inputValue(), "");
  assert.ok(await user.page.getByRole("switch", { name: "club" }).isChecked());
});
