import axe from "axe-core";

/** What axe objects to, and text that is cut. */
export async function faults({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const isCut = (box) =>
      box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
    const cut = [...document.querySelectorAll(".button, .status, .card, .options label")].filter(
      isCut,
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
      ...cut.map((box) => `cut: ${box.textContent}`),
    ];
  });
}

/** Keeps a picture of the screen, and returns its faults. */
export async function inspect(user, name) {
  await user.page.mouse.move(0, 0);
  await user.page.screenshot({ path: `${process.env.HOSHI_SCREENSHOTS}/${name}.png` });
  return (await faults(user)).map((fault) => `${name}: ${fault}`);
}
