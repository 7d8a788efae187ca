import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Picture, Shape } from "../../generated/hoshi";
import { paint } from "./painter";
import { placed } from "./style";

/** Fills its parent, which is at `frame`. It lies on whole pixels, so that lines stay sharp. */
export function Drawing({ frame, shapes }: { frame: Frame; shapes: Shape[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = devicePixelRatio;
  const [left, top] = [Math.round(frame.x * ratio), Math.round(frame.y * ratio)];
  const width = Math.round((frame.x + frame.width) * ratio) - left;
  const height = Math.round((frame.y + frame.height) * ratio) - top;

  useLayoutEffect(() => {
    const element = canvas.current;
    const pen = element?.getContext("2d");
    if (!element || !pen) return undefined;
    const draw = (): void => {
      pen.resetTransform();
      pen.clearRect(0, 0, width, height);
      pen.setTransform(ratio, 0, 0, ratio, -left, -top);
      const font = getComputedStyle(document.documentElement).fontFamily;
      for (const shape of shapes) paint(pen, shape, font);
    };
    draw();
    // A phone may take a hidden page's pixels away.
    element.addEventListener("contextrestored", draw);
    return () => element.removeEventListener("contextrestored", draw);
  }, [JSON.stringify(shapes), left, top, width, height, ratio]);

  const [x, y] = [left / ratio - frame.x, top / ratio - frame.y];
  const style = placed({ x, y, width: width / ratio, height: height / ratio });
  return <canvas ref={canvas} width={width} height={height} style={style} aria-hidden />;
}

export function Figure({ picture, label }: { picture: Picture; label?: string }): JSX.Element {
  const frame = { x: 0, y: 0, width: picture.width, height: picture.height };
  return (
    <span class="figure" style={placed(frame)} role={label ? "img" : undefined} aria-label={label}>
      <Drawing frame={frame} shapes={picture.shapes} />
    </span>
  );
}
