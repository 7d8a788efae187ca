import type { Frame, Palette } from "../../generated/hoshi";

/** From the core's `0xAARRGGBB`. */
export function css(color: number): string {
  return `#${(((color << 8) | (color >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

export function placed({ x, y, width, height }: Frame): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

export function applyPalette({ dark, ...colors }: Palette): void {
  const { style } = document.documentElement;
  style.colorScheme = dark ? "dark" : "light";
  for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, css(color));
  const [bar, color] = [document.querySelector("meta[name=theme-color]"), css(colors.background)];
  if (bar?.getAttribute("content") !== color) bar?.setAttribute("content", color);
}
