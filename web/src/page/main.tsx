import { render } from "preact";
import type { Update, View } from "../../generated/hoshi";
import { listen } from "./connection";
import { abortAll } from "./http";
import { perform } from "./effects";
import { allowBack } from "./history";
import { pressKey } from "./keys";
import { declareLanguage, guessLanguage } from "./language";
import { followAddress, keepInviteInAddress } from "./links";
import { keepSounds } from "./sound";
import { Halted, Stage } from "./stage";
import { applyPalette } from "./style";
import { describeSurroundings } from "./surroundings";

const main = document.body.querySelector("main") ?? document.body;
const stage = main.appendChild(document.createElement("div"));
let isSettled = false;

/** Once the app is on show, so that nothing competes with it for the connection. */
function settle(): void {
  isSettled = true;
  const register = async (): Promise<unknown> => navigator.serviceWorker.register("offline.js");
  // Without it the app still works online.
  register().catch(() => undefined);
}

function show(view: View): void {
  applyPalette(view.palette);
  declareLanguage(view.language);
  render(<Stage view={view} />, stage);
  allowBack(view.back !== null || view.prompt !== null);
  keepInviteInAddress(view);
  main.dataset.state = "running";
  if (!isSettled) settle();
}

function update({ view, effects }: Update): void {
  const cursor = (): unknown => document.activeElement?.getAttribute("aria-activedescendant");
  const before = cursor();
  if (view) show(view);
  // A screen reader reads the point that the cursor moves to, without being told.
  const isRead = Boolean(cursor()) && cursor() !== before;
  effects.filter(({ type }) => !(isRead && type === "Announce")).forEach(perform);
}

guessLanguage();
addEventListener("keydown", pressKey);
listen({
  starting() {
    describeSurroundings();
    followAddress();
  },
  stopping: abortAll,
  sounds: keepSounds,
  update,
  halt(halt) {
    render(<Halted {...halt} />, stage);
    main.dataset.state = "halted";
  },
  fail() {
    render(null, stage);
    main.dataset.state = "failed";
  },
});
