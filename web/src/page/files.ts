// Records come in by a picker, a drop or a paste, and go out as downloads or to the clipboard.

import type { Picture } from "../../generated/hoshi";
import { causeOf } from "../messages";
import { send, sendFile, sendFiles } from "./connection";
import { paint } from "./painter";

/** It has no list of types, since an iPhone would then grey out those that it does not know. */
function picker(multiple: boolean, take: (files: File[]) => void): () => void {
  const input = document.body.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", hidden: true, multiple });
  input.onchange = () => {
    if (input.files?.length) take(Array.from(input.files));
    input.value = "";
  };
  return () => input.click();
}

export const pickFile = picker(false, (files) => files.forEach((file) => sendFile(file, true)));
export const pickFiles = picker(true, sendFiles);

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function reportFailure(error: unknown): void {
  send({ type: "ShareFailed", cause: causeOf(error) });
}

export function downloadPicture(name: string, { width, height, shapes }: Picture): void {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) for (const shape of shapes) paint(pen, shape);
  canvas.toBlob((png) => (png ? download(name, png.type, png) : reportFailure("image/png")));
}

// The press that led to these two is recent enough for a browser to count it as a gesture.

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    reportFailure(error);
  }
}

export async function readClipboard(): Promise<void> {
  const read = async (): Promise<string> => navigator.clipboard.readText();
  send({ type: "Pasted", text: await read().catch(() => "") });
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [Array.from(data?.files ?? []), data?.getData("text/plain") ?? ""];
  const isInField = event.target instanceof Element && event.target.matches(".field > *");
  if (files.length === 0 && isInField) return;
  event.preventDefault();
  if (files.length > 1) sendFiles(files);
  else if (files[0]) sendFile(files[0], false);
  else if (text.trim()) send({ type: "Pasted", text });
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("paste", (event) => receive(event, event.clipboardData));
