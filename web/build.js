// Assembles the site: node build.js SITE [NETWORK_FOLDER]. `./x` has made `generated` by then.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { fetch_parts_with, initSync, notice_words, page_words } from "./generated/hoshi.js";

const [site, networkFolder] = process.argv.slice(2);
const files = new Map();
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const digest = (bytes) => sha256(bytes).slice(0, 12);
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Adds a file whose name changes with its content, and returns that name. */
function asset(name, bytes) {
  const marked = name.replace(".", `-${digest(bytes)}.`);
  files.set(`assets/${marked}`, bytes);
  return marked;
}

function bundle(entry, values = {}, format = "esm") {
  const define = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const target = ["chrome111", "firefox121", "safari16.4"];
  const options = {
    bundle: true,
    minify: true,
    write: false,
    outdir: site,
    format,
    target,
    define,
  };
  return buildSync({ entryPoints: [entry], ...options }).outputFiles[0].contents;
}

/** What the core fetches only when it needs it. It has English inside. */
function readParts() {
  const locales = "../core/app/locales";
  const messages = (tag) => {
    const names = readdirSync(join(locales, tag)).filter((name) => name.endsWith(".ftl"));
    return names.map((name) => readFileSync(join(locales, tag, name), "utf8")).join("\n");
  };
  const tags = readdirSync(locales).filter((tag) => tag !== "en");
  const [problems, catalog] = ["problems", "catalog"].map((name) =>
    readFileSync(`../core/coach/${name}.txt`, "utf8"),
  );
  const languages = Object.fromEntries(tags.map((tag) => [tag, messages(tag)]));
  return {
    ...languages,
    problems,
    catalog,
    licences: readFileSync("generated/licences.txt", "utf8"),
  };
}

const [module, parts] = [readFileSync("generated/hoshi_bg.wasm"), readParts()];
initSync({ module });
fetch_parts_with((name) => parts[name]);
const WORDS = JSON.parse(page_words());
const words = WORDS.en;

const network = networkFolder && readFileSync(join(networkFolder, "default.bin.gz"));
const NETWORK = network
  ? {
      // Some hosts would unpack a file whose name ends in `.gz`.
      file: asset("network.bin", network),
      length: network.length,
      // Gzip ends with the sum of its content, and then its length.
      checksum: network.readUInt32LE(network.length - 8),
      licence: readFileSync(join(networkFolder, "LICENSE.txt"), "utf8"),
    }
  : null;
const largePath = networkFolder && join(networkFolder, "large.bin");
const large = largePath && existsSync(largePath) && readFileSync(largePath);
const LARGE_NETWORK = large
  ? { file: asset("large.bin", large), length: large.length, sha256: sha256(large) }
  : null;
const PARTS = Object.fromEntries(
  Object.entries(parts).map(([name, text]) => [
    name,
    { file: asset(`part-${name}.txt`, text), length: text.length },
  ]),
);
const CORE_MODULE = asset("hoshi.wasm", module);
const SOLVER_WORKER = asset("solver.js", bundle("src/workers/solver.ts"));
const CORE_WORKER = asset(
  "core.js",
  bundle("src/workers/core.ts", { NETWORK, LARGE_NETWORK, PARTS, CORE_MODULE, SOLVER_WORKER }),
);

const blanks = {
  ...words,
  policy: readFileSync("../server/src/policy.txt", "utf8").trim(),
  script: `assets/${asset("page.js", bundle("src/page/main.tsx", { CORE_WORKER, WORDS }))}`,
  style: `assets/${asset("page.css", bundle("src/style/index.css"))}`,
  icon: `assets/${asset("icon.svg", readFileSync("../ios/Config/icon.svg"))}`,
  "large-icon": `assets/${asset("icon.png", readFileSync("../ios/Hoshi/Assets.xcassets/AppIcon.appiconset/icon.png"))}`,
};
const page = readFileSync("src/index.html", "utf8");
files.set(
  "index.html",
  page.replace(/{{(.+?)}}/g, (_, name) => escaped(blanks[name])),
);

const manifest = {
  name: words["title-home"],
  description: words["web-description"],
  start_url: ".",
  display: "standalone",
  background_color: "#f5f1e8",
  theme_color: "#f5f1e8",
  icons: [
    { src: blanks.icon, sizes: "any", type: "image/svg+xml" },
    { src: blanks["large-icon"], sizes: "1024x1024", type: "image/png" },
  ],
};
files.set("manifest.webmanifest", JSON.stringify(manifest));

// The core's worker fetches the networks, and only an installer needs the large icon.
const isNeeded = (name) => !/\.(bin|png)$/.test(name);
const needed = [...files.keys()].filter(isNeeded);
const OFFLINE = {
  version: digest(needed.map((name) => digest(files.get(name))).join()),
  files: needed.map((name) => (name === "index.html" ? "./" : name)),
};
const forNotices = { NOTICE_WORDS: JSON.parse(notice_words()), ICON: blanks["large-icon"] };
files.set("offline.js", bundle("src/workers/offline.ts", { OFFLINE, ...forNotices }, "iife"));

rmSync(site, { recursive: true, force: true });
for (const [name, bytes] of files) {
  const path = join(site, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  if (!isNeeded(name)) continue;
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(
    `${path}.br`,
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }),
  );
}
