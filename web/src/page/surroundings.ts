// Tells the core of the window and the system, now and whenever they change.

import { send, sendLatest } from "./connection";

const darkness = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** Its padding is the safe area, and its font the browser's default size. */
const probe = document.body.appendChild(document.createElement("div"));
probe.className = "probe";

function resize(): void {
  const [style, { width, height }] = [getComputedStyle(probe), probe.getBoundingClientRect()];
  const viewport = {
    width,
    height,
    insets: {
      left: parseFloat(style.paddingLeft),
      top: parseFloat(style.paddingTop),
      right: parseFloat(style.paddingRight),
      bottom: parseFloat(style.paddingBottom),
    },
    density: 1,
    pixel_ratio: devicePixelRatio,
    font_scale: parseFloat(style.fontSize) / 16,
  };
  sendLatest("resize", { type: "Resize", viewport });
}

function configure(): void {
  const environment = {
    locale: navigator.language,
    dark: darkness.matches,
    // A page cannot tell whether one is running, so the points are always labelled.
    screen_reader: false,
    utc_offset_minutes: -new Date().getTimezoneOffset(),
  };
  send({ type: "Configure", environment });
}

function allowMotion(): void {
  send({ type: "AllowMotion", on: !stillness.matches });
}

/** Moving to another display may change the density and nothing else. */
function watchDensity(): void {
  const changed = (): void => {
    resize();
    watchDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

export function describeSurroundings(): void {
  resize();
  configure();
  allowMotion();
}

new ResizeObserver(resize).observe(probe);
darkness.addEventListener("change", configure);
stillness.addEventListener("change", allowMotion);
addEventListener("languagechange", configure);
watchDensity();
