// Records come in by the picker, a drop or a paste, and go out as downloads.

import { sendFile } from "./connection";

// It has no list of types, since an iPhone would then grey out those that it does not know.
const picker = document.body.appendChild(document.createElement("input"));
picker.type = "file";
picker.hidden = true;
picker.onchange = () => {
  for (const file of picker.files ?? []) sendFile(file, true);
  picker.value = "";
};

export function pickFile(): void {
  picker.click();
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [Array.from(data?.files ?? []), data?.getData("text/plain") ?? ""];
  if (files.length === 0 && event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  if (files.length > 0) files.forEach((file) => sendFile(file, false));
  // The mark says UTF-8, whatever charset the record itself names.
  else if (text.trim()) sendFile(new Blob(["\uFEFF", text]), false);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("paste", (event) => receive(event, event.clipboardData));
