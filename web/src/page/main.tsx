import { render } from "preact";
import type { Update, View } from "../../generated/hoshi";
import { keepAwake } from "./awake";
import { listen } from "./connection";
import { abortAll, isCalling, limitReplies } from "./http";
import { perform } from "./effects";
import { allowBack } from "./history";
import { pressKey } from "./keys";
import { declareLanguage, guessLanguage } from "./language";
import { followAddress, forgetLink, keepInviteInAddress, returnLinkToAddress } from "./links";
import { setMotion } from "./motion";
import { install, tellWhenReady } from "./offline";
import { keepSounds } from "./sound";
import { Halted, Stage } from "./stage";
import { applyPalette } from "./style";
import { describeSurroundings } from "./surroundings";

const main = document.body.querySelector("main") ?? document.body;
const stage = main.appendChild(document.createElement("div"));
let shown: View | undefined;

function show(view: View): void {
  shown = view;
  applyPalette(view.palette);
  declareLanguage(view.language);
  render(<Stage view={view} />, stage);
  allowBack(view.back !== null || view.prompt !== null);
  keepInviteInAddress(view);
  keepAwake(view.keeps_awake);
  main.dataset.state = "running";
  // Once the app is on show, so that nothing competes with it for the connection.
  void install();
}

function update({ view, effects }: Update): void {
  const cursor = (): unknown => document.activeElement?.getAttribute("aria-activedescendant");
  const before = cursor();
  forgetLink();
  if (view && view.screen !== shown?.screen) setMotion(undefined);
  for (const effect of effects) if (effect.type === "Motion") setMotion(effect.motion);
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
  stopping() {
    abortAll();
    keepAwake(false);
    setMotion(undefined);
  },
  opened({ sounds, readLimit }) {
    keepSounds(sounds);
    limitReplies(readLimit);
  },
  stocked: (isNew) => void tellWhenReady(isNew),
  isRestorable: () =>
    shown?.prompt === null &&
    (shown.back === null || shown.content.type === "Board") &&
    !isCalling(),
  update,
  halt(halt) {
    returnLinkToAddress();
    render(<Halted {...halt} />, stage);
    main.dataset.state = "halted";
  },
  fail() {
    render(null, stage);
    main.dataset.state = "failed";
  },
});
