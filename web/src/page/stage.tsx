// All that is on the page: a screen, and perhaps a dialog above it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Halt, Prompt, View } from "../../generated/hoshi";
import { ButtonBar } from "./buttons";
import { connect, connectUnkept, send } from "./connection";
import { Game } from "./game";
import { Menu } from "./menu";

function Dialog({ title, text, controls }: Prompt): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  const dismiss = (event: Event): void => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    send({ type: event.type === "click" ? "TapBesidePrompt" : "Dismiss" });
  };
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby="prompt-title"
      aria-describedby="prompt-text"
      onCancel={dismiss}
      onClick={dismiss}
    >
      <div>
        <h2 id="prompt-title">{title}</h2>
        <p id="prompt-text">{text}</p>
        <ButtonBar controls={controls} />
      </div>
    </dialog>
  );
}

export function Stage({ view }: { view: View }): JSX.Element {
  const { screen, content, prompt } = view;
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    // A screen reader then reads the new screen from its start.
    const hasActed = !isFirst.current && navigator.userActivation.hasBeenActive;
    if (hasActed) document.querySelector<HTMLElement>("[data-first]")?.focus();
    isFirst.current = false;
  }, [screen]);
  return (
    <>
      {content.type === "Menu" ? (
        <Menu key={screen} view={view} page={content.page} />
      ) : (
        <Game key={screen} view={view} board={content.board} />
      )}
      {prompt && <Dialog key={prompt.title} {...prompt} />}
    </>
  );
}

export function Halted({ title, text, button, unkept_button }: Halt): JSX.Element {
  return (
    <div class="notice" role="alert">
      <h1>{title}</h1>
      <p>{text}</p>
      <button class="button primary" data-id="reconnect" onClick={connect}>
        {button}
      </button>
      {unkept_button !== null && (
        <button class="button quiet" data-id="unkept" onClick={connectUnkept}>
          {unkept_button}
        </button>
      )}
    </div>
  );
}
