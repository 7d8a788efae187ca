import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { chromium } from "playwright-core";

export const { HOSHI_PROGRAM, HOSHI_TESTED_SITE, HOSHI_CHROMIUM } = process.env;
export const BROWSER = { executablePath: HOSHI_CHROMIUM };

const hasNetwork = readdirSync(`${HOSHI_TESTED_SITE}/assets`).some((name) => name.endsWith(".bin"));
export const NEEDS_NETWORK = { skip: !hasNetwork && "the site was built without the network" };

/** The real `hoshi serve`, on loopback. */
export async function serve(folder = HOSHI_TESTED_SITE, port = 0) {
  const args = ["serve", "--web", folder, "--listen", `127.0.0.1:${port}`];
  const server = spawn(HOSHI_PROGRAM, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => (server.kill(), ended) };
}

export function launch() {
  return chromium.launch(BROWSER);
}
