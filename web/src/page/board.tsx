// The board: a drawing for the eye, under a grid of labelled points for a screen reader.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardScreen, Frame, SpokenPoint, Vertex } from "../../generated/hoshi";
import { MovingDrawing } from "./motion";
import { activate, pointerHandlers } from "./pointers";
import { placed } from "./style";

const idOf = ({ x, y }: Vertex): string => `point-${x}-${y}`;

/** The points of a line share its width, so zooming moves 19 elements and not 361. */
function Line({ points, within }: { points: SpokenPoint[]; within: Frame }): JSX.Element | null {
  const cells = useMemo(
    () =>
      points.map(({ point, label }) => (
        <div
          role="gridcell"
          id={idOf(point)}
          aria-label={label}
          onClick={(event) => activate(event, point)}
        />
      )),
    [points.map(({ label }) => label).join()],
  );
  if (!points[0]) return null;
  const { x, y, width, height } = points[0].frame;
  const frame = { x: x - within.x, y: y - within.y, width: width * points.length, height };
  return (
    <div role="row" style={placed(frame)}>
      {cells}
    </div>
  );
}

export function Board({ board }: { board: BoardScreen }): JSX.Element {
  const { frame, position, points } = board;
  return (
    <div
      class="board"
      style={placed(frame)}
      role="grid"
      tabIndex={0}
      data-first
      aria-label={board.description}
      aria-activedescendant={position.cursor ? idOf(position.cursor) : undefined}
      {...pointerHandlers}
    >
      <MovingDrawing frame={frame} shapes={board.shapes} />
      {position.stones.map(({ length }, y) => (
        <Line points={points.slice(y * length, (y + 1) * length)} within={frame} />
      ))}
    </div>
  );
}
