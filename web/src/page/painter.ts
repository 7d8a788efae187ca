// Draws the core's shapes on a canvas.

import type { CaptionAlign, Fill, Shape, Spot } from "../../generated/hoshi";
import { css } from "./style";

type Pen = CanvasRenderingContext2D;

const ALIGNS: Record<CaptionAlign, CanvasTextAlign> = {
  Left: "left",
  Center: "center",
  Right: "right",
};

let font: string | undefined;

function style(pen: Pen, fill: Fill): string | CanvasGradient {
  if (fill.type === "Solid") return css(fill.color);
  const gradient =
    fill.type === "Linear"
      ? pen.createLinearGradient(fill.start.x, fill.start.y, fill.end.x, fill.end.y)
      : pen.createRadialGradient(
          fill.center.x,
          fill.center.y,
          0,
          fill.center.x,
          fill.center.y,
          fill.radius,
        );
  for (const { offset, color } of fill.stops) gradient.addColorStop(offset, css(color));
  return gradient;
}

function circles(pen: Pen, centers: Spot[], radius: number, finish: "fill" | "stroke"): void {
  for (const { x, y } of centers) {
    pen.save();
    pen.translate(x, y);
    pen.beginPath();
    pen.arc(0, 0, Math.max(radius, 0), 0, 2 * Math.PI);
    pen[finish]();
    pen.restore();
  }
}

function shortened(pen: Pen, text: string, width: number): string {
  const fits = (words: string): boolean => pen.measureText(words).width <= width;
  if (fits(text)) return text;
  const letters = Array.from(text);
  while (letters.length > 0 && !fits(`${letters.join("")}…`)) letters.pop();
  return `${letters.join("")}…`;
}

export function paint(pen: Pen, shape: Shape): void {
  switch (shape.type) {
    case "Slab": {
      const { x, y, width, height } = shape.frame;
      pen.fillStyle = style(pen, shape.fill);
      pen.beginPath();
      pen.roundRect(x, y, width, height, Math.max(shape.corner_radius, 0));
      pen.fill();
      break;
    }
    case "Discs":
      pen.fillStyle = style(pen, shape.fill);
      circles(pen, shape.centers, shape.radius, "fill");
      break;
    case "Rings":
      [pen.strokeStyle, pen.lineWidth] = [css(shape.color), shape.width];
      circles(pen, shape.centers, shape.radius, "stroke");
      break;
    case "Squares":
      pen.fillStyle = css(shape.color);
      for (const { x, y } of shape.centers) {
        pen.fillRect(x - shape.side / 2, y - shape.side / 2, shape.side, shape.side);
      }
      break;
    case "Lines":
      [pen.strokeStyle, pen.lineWidth] = [css(shape.color), shape.width];
      pen.beginPath();
      for (const { start, end } of shape.segments) {
        pen.moveTo(start.x, start.y);
        pen.lineTo(end.x, end.y);
      }
      pen.stroke();
      break;
    case "Captions": {
      font ??= getComputedStyle(document.documentElement).fontFamily;
      pen.font = `${shape.bold ? 600 : 400} ${shape.size}px ${font}`;
      [pen.fillStyle, pen.textAlign] = [css(shape.color), ALIGNS[shape.align]];
      const drop = pen.measureText("H").actualBoundingBoxAscent / 2;
      for (const { anchor, text } of shape.captions) {
        pen.fillText(shortened(pen, text, shape.max_width), anchor.x, anchor.y + drop);
      }
    }
  }
}
