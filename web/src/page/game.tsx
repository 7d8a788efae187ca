// A board with all that surrounds it, each part in the frame that the core gives.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardScreen, Graph, PlayerPanel, Scrubber, View } from "../../generated/hoshi";
import { Board } from "./board";
import { Button, IconButton, press, pressing } from "./buttons";
import { sendLatest } from "./connection";
import { Drawing } from "./drawing";
import { instantHandlers } from "./pointers";
import { Groups } from "./rows";
import { Strip } from "./strip";
import { placed } from "./style";

/** A player, or the graph of a review. */
function Panel(panel: Graph & Partial<PlayerPanel>): JSX.Element {
  const { frame, shapes, description, upside_down, control } = panel;
  const turn = upside_down === true ? "turned" : "";
  const drawing = <Drawing frame={frame} shapes={shapes} />;
  return control ? (
    <button
      class={`panel ${turn}`}
      style={placed(frame)}
      aria-label={description}
      {...pressing(control)}
      {...instantHandlers(() => press(control))}
    >
      {drawing}
    </button>
  ) : (
    <div class={turn} style={placed(frame)} role="img" aria-label={description}>
      {drawing}
    </div>
  );
}

function Slider({ frame, label, value, max }: Scrubber): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Under a finger, the core's value lags behind.
    if (input.current?.matches(":active") === false) input.current.valueAsNumber = value;
  });
  const seek = (moves: number): void => sendLatest("seek", { type: "Seek", moves });
  return (
    <div class="slider" style={placed(frame)}>
      <input
        ref={input}
        type="range"
        max={max}
        aria-label={label}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Only the browser can measure its text, so it may shrink what does not fit. */
function shrinkToFit(element: HTMLElement): void {
  const overflows = (): boolean =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  for (let percent = 100; percent >= 65; percent -= 5) {
    element.style.setProperty("--fit", `${percent}%`);
    if (!overflows()) break;
  }
}

export function Game({ view, board }: { view: View; board: BoardScreen }): JSX.Element {
  const { status, details, graph, scrubber, controls } = board;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelectorAll<HTMLElement>("h1, .status, .button").forEach(shrinkToFit);
  }, [JSON.stringify([view.title, board.title_frame, status, controls, board.text_size])]);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [details?.page]);

  const hasBoard = board.frame.width > 0 && board.frame.height > 0;
  const tone = status.alert ? "alert" : board.position.phase === "Finished" ? "result" : "";
  return (
    <div class="game" ref={root} style={{ fontSize: `${board.text_size}px` }}>
      {board.toolbar.map(({ control, frame }) => (
        <IconButton key={control.id} control={control} style={placed(frame)} />
      ))}
      <h1
        tabIndex={hasBoard ? undefined : -1}
        data-first={hasBoard ? undefined : true}
        style={{
          ...placed(board.title_frame),
          lineHeight: `${board.title_frame.height}px`,
        }}
      >
        {view.title}
      </h1>
      {board.players.map((panel) => (
        <Panel key={panel.side} {...panel} />
      ))}
      {hasBoard && <Board board={board} />}
      <p class={`status ${tone}`} style={placed(status.frame)}>
        {status.text}
      </p>
      {details && (
        <div
          ref={scroller}
          class="scroller"
          style={placed(details.frame)}
          role="group"
          aria-label={status.text}
          tabIndex={0}
        >
          <Groups groups={details.groups} />
        </div>
      )}
      {graph && <Panel {...graph} />}
      {scrubber && <Slider {...scrubber} />}
      {controls.map(({ control, frame }) =>
        control.icon ? (
          <IconButton key={control.id} control={control} style={placed(frame)} hasFace />
        ) : (
          <Button key={control.id} control={control} style={placed(frame)} />
        ),
      )}
      {board.strips.map((strip) => (
        <Strip key={strip.id} {...strip} />
      ))}
    </div>
  );
}
