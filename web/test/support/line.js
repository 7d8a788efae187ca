import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { HOSHI_TESTED_SITE, serve } from "./site.js";

/**
 * A connection to a real `hoshi serve` that a test can spoil. While `line.spoil` is set, it is
 * handed each request for the named network, with the file and the offset that is asked for, and
 * returns whether it has answered. `line.answerCall` takes the place of the server for online calls.
 */
export async function openLine(t, network = "network") {
  const server = await serve();
  const line = { spoil: null, answerCall: null, isDown: false, offsets: [] };
  const proxy = createServer((asked, response) => {
    if (line.isDown) return response.destroy();
    if (line.answerCall && asked.method === "POST") return line.answerCall(response);
    if (asked.url.startsWith(`/assets/${network}-`)) {
      const offset = Number(/\d+/.exec(asked.headers.range) ?? 0);
      line.offsets.push(offset);
      const file = readFileSync(HOSHI_TESTED_SITE + asked.url);
      if (line.spoil?.(response, file, offset)) return;
    }
    const { method, headers } = asked;
    const onward = request(new URL(asked.url, server.url), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(onward.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => (proxy.close().closeAllConnections(), server.stop()));
  line.url = `http://127.0.0.1:${proxy.address().port}/`;
  line.drop = () => proxy.closeAllConnections();
  line.cut = () => ((line.isDown = true), line.drop());
  return line;
}

/** Sends the file from the offset up to a share of its length, and then nothing more. */
export function sendUpTo(share, response, file, offset, then) {
  const range = { "content-range": `bytes ${offset}-${file.length - 1}/${file.length}` };
  const length = { "content-length": file.length - offset };
  response.writeHead(offset > 0 ? 206 : 200, { ...length, ...(offset > 0 && range) });
  response.write(file.subarray(offset, Math.ceil(share * file.length)), then);
  return true;
}
