// A stand-in for a browser maker's push service, on loopback.

import { execFileSync } from "node:child_process";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test " +
  "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout key.pem -out cert.pem";

/** By RFC 8291, as a browser would. */
function decrypt(body, own, auth) {
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), own.getPublicKey(), sender]);
  const secret = derive(own.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv(
    "aes-128-gcm",
    key,
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  );
  cipher.setAuthTag(sealed.subarray(-16));
  const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return plain.subarray(0, plain.lastIndexOf(2)).toString();
}

export async function pushService(t) {
  const folder = mkdtempSync(join(tmpdir(), "hoshi-"));
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(folder, name)));
  const server = createServer({ key, cert });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close().closeAllConnections(), rmSync(folder, { recursive: true })));
  const [host, own, auth] = [
    `127.0.0.1:${server.address().port}`,
    createECDH("prime256v1"),
    randomBytes(16),
  ];
  const keys = { p256dh: own.generateKeys("base64url"), auth: auth.toString("base64url") };
  return {
    /** For `serve`. */
    settings: { flags: ["--push-host", host], env: { SSL_CERT_FILE: join(folder, "cert.pem") } },
    /** Makes a context's browser subscribe here. */
    adopt: (context) =>
      context.addInitScript(
        (json) => (PushManager.prototype.subscribe = async () => ({ toJSON: () => json })),
        { endpoint: `https://${host}/subscription`, keys },
      ),
    async next() {
      const [request, response] = await once(server, "request", {
        signal: AbortSignal.timeout(120_000),
      });
      const body = await buffer(request);
      response.writeHead(201).end();
      return decrypt(body, own, auth);
    },
  };
}
