import type { Effect, HapticCue } from "../../generated/hoshi";
import { carry } from "./http";
import { copy, download, downloadPicture, pickFile, pickFiles, readClipboard } from "./files";
import { openLink, shareLink } from "./links";
import { askForNotices, stopNotices } from "./notices";
import { playSound } from "./sound";

const VIBRATIONS: Record<HapticCue, number[]> = { Tick: [4], Stone: [12], Refusal: [20, 60, 20] };
const SPOKEN_MS = 5000;

const announcements = document.body.appendChild(document.createElement("div"));
announcements.className = "spoken";
announcements.setAttribute("role", "log");
announcements.setAttribute("aria-live", "polite");

function announce(text: string): void {
  const line = announcements.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), SPOKEN_MS);
}

function vibrate(cue: HapticCue): void {
  // Before the first touch a browser would refuse, and log that it did.
  if ("vibrate" in navigator && navigator.userActivation.hasBeenActive) {
    navigator.vibrate(VIBRATIONS[cue]);
  }
}

export function perform(effect: Effect): void {
  switch (effect.type) {
    case "Sound":
      // The game goes on in silence.
      playSound(effect.cue).catch(() => undefined);
      break;
    case "Haptic":
      vibrate(effect.cue);
      break;
    case "Announce":
      announce(effect.text);
      break;
    case "Share":
      download(effect.file_name, effect.media_type, effect.text);
      break;
    case "PickFile":
      pickFile();
      break;
    case "PickFiles":
      pickFiles();
      break;
    case "ShareFile":
      download(effect.file_name, effect.media_type, effect.bytes);
      break;
    case "SharePicture":
      downloadPicture(effect.file_name, effect.picture);
      break;
    case "Copy":
      void copy(effect.text);
      break;
    case "ReadClipboard":
      void readClipboard();
      break;
    case "ShareLink":
      shareLink(effect.url);
      break;
    case "OpenLink":
      openLink(effect.url);
      break;
    case "Courier":
      carry(effect.order);
      break;
    case "AskForNotices":
      askForNotices(effect.push_key);
      break;
    case "StopNotices":
      stopNotices();
      break;
    case "Motion":
      // It is drawn with its view.
      break;
  }
}
