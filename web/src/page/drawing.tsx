import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Picture, Shape } from "../../generated/hoshi";
import { paint } from "./painter";
import { placed } from "./style";

/** Fills its parent, which is at `frame`. It lies on whole pixels, so that lines stay sharp. */
export function Drawing(props: { frame: Frame; shapes: Shape[]; maxRatio?: number }): JSX.Element {
  const { frame, shapes, maxRatio = Infinity } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = Math.min(devicePixelRatio, maxRatio);
  const [left, top] = [Math.round(frame.x * ratio), Math.round(frame.y * ratio)];
  const width = Math.round((frame.x + frame.width) * ratio) - left;
  const height = Math.round((frame.y + frame.height) * ratio) - top;
  /** Where the canvas was, and then each shape that is on it. */
  const drawn = useRef<string[]>([]);

  useLayoutEffect(() => {
    const element = canvas.current;
    const pen = element?.getContext("2d");
    if (!element || !pen) return undefined;
    const wanted = [[left, top, width, height, ratio], ...shapes].map((it) => JSON.stringify(it));
    const draw = (): void => {
      // Shapes that are only added, as at the end of a motion, go on top of what is there.
      const kept = drawn.current.every((it, at) => it === wanted[at]) ? drawn.current.length : 0;
      drawn.current = wanted;
      if (kept === 0) {
        pen.resetTransform();
        pen.clearRect(0, 0, width, height);
        pen.setTransform(ratio, 0, 0, ratio, -left, -top);
      }
      for (const shape of shapes.slice(Math.max(kept - 1, 0))) paint(pen, shape);
    };
    const restore = (): void => {
      drawn.current = [];
      draw();
    };
    draw();
    // A phone may take a hidden page's pixels away.
    element.addEventListener("contextrestored", restore);
    return () => element.removeEventListener("contextrestored", restore);
  });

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
