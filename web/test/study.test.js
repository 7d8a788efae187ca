import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, visitors } from "./support/user.js";

const visit = visitors();
const LONG = "A long thought.\n".repeat(60);
const RECORD = `(;SZ[9];B[ee]C[${LONG}];W[cc]C[More. ${LONG}](;B[gc];W[gg];B[aa];W[bb];B[ai];W[bh];B[ia];W[hb])(;B[cg]))`;

async function study(t, device) {
  const user = await visit(t, { device });
  await user.open(RECORD);
  return user;
}

test("a screen reader walks the tree, and keeps its place", async (t) => {
  const user = await study(t, PHONE);
  await user.press("tree");
  const tree = user.page.getByRole("group", { name: "Game tree" });
  for (const name of [
    "Move 3: Black C3, variation 2 of 2",
    "Move 4: White G3",
    "Move 7: Black A1",
  ]) {
    const node = await tree.getByRole("button", { name }).elementHandle();
    await node.press("Enter");
    await user.settle();
    assert.equal(await tree.getByRole("button", { pressed: true }).getAttribute("title"), name);
    assert.ok(await node.evaluate((button) => button === document.activeElement));
  }
  assert.equal((await user.position()).moves, 7);
  assert.match(await user.page.getByRole("log").innerText(), /A1/);
});

test("the arrows step after a click on an icon or on a strip", async (t) => {
  const user = await study(t, DESKTOP);
  for (const [id, moves] of [
    ["next", 2],
    ["tree", 3],
    ["node-1", 2],
  ]) {
    await user.press(id);
    await user.key("ArrowRight");
    assert.equal((await user.position()).moves, moves, id);
  }
});

test("each move's comment is read from its top", async (t) => {
  const user = await study(t, PHONE);
  const text = user.page.locator(".game > .scroller");
  await user.press("next");
  assert.equal(await text.evaluate((box) => (box.scrollTo(0, 200), box.scrollTop)), 200);
  await user.press("next");
  assert.equal(await text.evaluate((box) => box.scrollTop), 0);
});

test("a comment takes Enter, P and a paste as text", async (t) => {
  const user = await study(t, { ...DESKTOP, permissions: ["clipboard-write"] });
  await user.page.evaluate(() => navigator.clipboard.writeText("(;B[aa])"));
  await user.press("edit", "comment", "comment");
  await user.key("p", "Enter", "ControlOrMeta+V");
  await user.press("done", "read");
  assert.match(await user.words(), /^p\n\(;B\[aa\]\)$/m);
});

test("a diagram is a painted PNG", async (t) => {
  const user = await study(t, PHONE);
  await user.press("next", "menu", "share-diagram");
  const { buffer } = await user.lastDownload();
  const [width, stone, wood] = await user.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const green = (x, y) => pen.getImageData(x, y, 1, 1).data[1];
    return [image.width, green(635, 635), green(660, 660)];
  }, new Uint8Array(buffer));
  assert.ok(width === 1200 && stone < 70 && wood > 160, `${width} ${stone} ${wood}`);
});

test("a clipboard that is denied is told of", async (t) => {
  const user = await study(t, PHONE);
  await user.page.evaluate(() => {
    const deny = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
    Object.assign(navigator.clipboard, { readText: deny, writeText: deny });
  });
  await user.press("menu");
  for (const id of ["copy", "paste"]) {
    await user.press(id);
    assert.equal((await user.view()).prompt.kind, "Failure", id);
    await user.press("ok");
  }
});
