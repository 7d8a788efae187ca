// Plays the core's flip-books on a canvas of their own, so that a frame does not redraw the board.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Motion, Shape } from "../../generated/hoshi";
import { Drawing } from "./drawing";

/** What moves need not be sharp, and with no GPU a frame costs as much as it has pixels. */
const MAX_PIXEL_RATIO = 1.5;

let playing: Motion | undefined;

/** Before the view that it came with is shown, lest the end of it be seen first. */
export function setMotion(motion: Motion | undefined): void {
  playing = motion?.frames.length ? motion : undefined;
}

function FlipBook(props: { frame: Frame; motion: Motion; onEnd: () => void }): JSX.Element {
  const { frame, motion, onEnd } = props;
  const [index, setIndex] = useState(0);
  useLayoutEffect(() => {
    const start = performance.now();
    let request = requestAnimationFrame(function turn(now) {
      const reached = Math.floor(Math.max(now - start, 0) / Math.max(motion.frame_millis, 1));
      if (reached >= motion.frames.length) {
        onEnd();
        return;
      }
      setIndex(reached);
      request = requestAnimationFrame(turn);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  const shapes = motion.frames[index]?.shapes ?? [];
  return <Drawing frame={frame} shapes={shapes} maxRatio={MAX_PIXEL_RATIO} />;
}

/** A board's own shapes, and above them the motion that is playing. */
export function MovingDrawing({ frame, shapes }: { frame: Frame; shapes: Shape[] }): JSX.Element {
  const motion = playing;
  const [, noteEnd] = useState<Motion>();
  const end = (): void => {
    playing = undefined;
    noteEnd(motion);
  };
  return (
    <>
      <Drawing frame={frame} shapes={motion ? shapes.slice(0, motion.still_shapes) : shapes} />
      {motion && <FlipBook key={motion} frame={frame} motion={motion} onEnd={end} />}
    </>
  );
}
