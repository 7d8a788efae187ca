import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchFirefox } from "./firefox.js";

export const { HOSHI_PROGRAM, HOSHI_TESTED_SITE, HOSHI_CHROMIUM, HOSHI_FIREFOX } = process.env;
export const BROWSER = { executablePath: HOSHI_CHROMIUM };

const assets = readdirSync(`${HOSHI_TESTED_SITE}/assets`);
const needs = (start, what) => ({
  skip: !assets.some((name) => name.startsWith(start)) && `the site was built without ${what}`,
});
export const NEEDS_NETWORK = needs("network-", "the network");
export const NEEDS_LARGE_NETWORK = needs("large-", "the large network");

/** The real `hoshi serve`, on loopback. */
export async function serve(folder = HOSHI_TESTED_SITE, port = 0, { flags = [], env } = {}) {
  const data = mkdtempSync(join(tmpdir(), "hoshi-"));
  const args = ["serve", "--web", folder, "--listen", `127.0.0.1:${port}`, "--db", `${data}/db`];
  const server = spawn(HOSHI_PROGRAM, [...args, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, ...env },
  });
  const ended = once(server, "exit").then(() => rmSync(data, { recursive: true }));
  const [line] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(line)[0], stop: () => (server.kill("SIGKILL"), ended) };
}

/** The headless shell costs half as much, since it draws no window around each visitor's page. */
export function launch({ needsWholeBrowser } = {}) {
  if (HOSHI_FIREFOX) return launchFirefox(HOSHI_FIREFOX);
  const shell = !needsWholeBrowser && process.env.HOSHI_HEADLESS_SHELL;
  return chromium.launch(shell ? { executablePath: shell } : BROWSER);
}
