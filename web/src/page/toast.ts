import { word } from "./language";

const TOAST_MS = 3000;

export function toast(message: string): void {
  const element = document.body.appendChild(document.createElement("p"));
  element.className = "toast";
  element.setAttribute("role", "status");
  element.textContent = word(message);
  setTimeout(() => element.remove(), TOAST_MS);
}
