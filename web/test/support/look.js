import assert from "node:assert/strict";
import axe from "axe-core";

function cutTexts({ page }) {
  return page.evaluate(() => {
    const isCut = (box) =>
      box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
    const boxes = document.querySelectorAll(
      ".button, .tile, .status, .card, .options label, .game h1",
    );
    const shown = [...boxes].filter((box) => box.clientWidth > 0);
    return shown.filter(isCut).map((box) => `cut: ${box.textContent}`);
  });
}

/** What axe objects to, and text that is cut. */
export async function faults({ page }, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const objections = await page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
  }, options);
  return [...objections, ...(await cutTexts({ page }))];
}

async function keepPicture({ page }, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.querySelector(".toast")?.remove());
  await page.screenshot({ path: `${process.env.HOSHI_SCREENSHOTS}/${name}.png` });
}

/** Keeps a picture of the screen, and returns its faults. */
export async function inspect(user, name, options) {
  await keepPicture(user, name);
  return (await faults(user, options)).map((fault) => `${name}: ${fault}`);
}

/** The dark theme changes nothing but colours. */
export async function inspectDark(user, name) {
  await user.setDark(true);
  const found = await inspect(user, `${name}-dark`, { runOnly: ["color-contrast"] });
  await user.setDark(false);
  return found;
}

/** Looks for cut text in each language but English and German, and keeps a picture of one. */
export async function inspectLanguages(user, name) {
  const found = [];
  for (const tag of ["es", "fr", "ja", "ko", "zh-Hans"]) {
    await user.setLanguage(tag);
    assert.equal(await user.page.locator("html").getAttribute("lang"), tag);
    if (tag === "ja") await keepPicture(user, `${name}-${tag}`);
    found.push(...(await cutTexts(user)).map((fault) => `${name}-${tag}: ${fault}`));
  }
  await user.setLanguage(null);
  return found;
}
