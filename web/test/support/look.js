import axe from "axe-core";

export function cutTexts({ page }) {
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
export async function faults({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const objections = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
  });
  return [...objections, ...(await cutTexts({ page }))];
}

/** Keeps a picture of the screen, and returns its faults. */
export async function inspect(user, name) {
  await user.page.mouse.move(0, 0);
  await user.page.evaluate(() => document.querySelector(".toast")?.remove());
  await user.page.screenshot({ path: `${process.env.HOSHI_SCREENSHOTS}/${name}.png` });
  return (await faults(user)).map((fault) => `${name}: ${fault}`);
}
