import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/look.js";
import { pushService } from "./support/push.js";
import { HOSHI_TESTED_SITE, serve } from "./support/site.js";
import { PHONE, visitors } from "./support/user.js";

const visit = visitors({ needsWholeBrowser: true });
const device = { ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" };
const sees = (user, text) => user.page.getByText(text).first().waitFor();

async function register(user, name) {
  await user.press("online", "register");
  await user.control("name").fill(name);
  await user.control("new-password").fill("three stones");
  await user.key("Enter");
  await user.control("challenges").waitFor();
}

/** As the browser does when a push comes. Returns what its service worker then shows. */
async function deliver(user, data) {
  const session = await user.context.newCDPSession(user.page);
  const known = new Promise((done) =>
    session.once("ServiceWorker.workerRegistrationUpdated", done),
  );
  await session.send("ServiceWorker.enable");
  const [{ registrationId }] = (await known).registrations;
  // Chromium forgets a notification that is asked for while it is on its way to the screen.
  const worker = user.context.serviceWorkers().at(-1);
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.shown = new Promise((done) => {
      self.registration.showNotification = (...args) => show(...args).then(done);
    });
  });
  await session.send("ServiceWorker.deliverPushMessage", {
    origin: user.url,
    registrationId,
    data,
  });
  return worker.evaluate(async () => {
    await self.shown;
    const shown = await self.registration.getNotifications();
    return shown.map(({ title, body, tag }) => ({ title, body, tag }));
  });
}

test("a rated game from an open challenge, with a push for the player who is away", async (t) => {
  const service = await pushService(t);
  const { url, stop } = await serve(HOSHI_TESTED_SITE, 0, service.settings);
  t.after(stop);
  const found = [];
  const shoot = async (user, screen) => found.push(...(await inspect(user, `online-${screen}`)));
  const german = { ...device, locale: "de-DE", permissions: ["notifications"] };
  const host = await visit(t, { device: german, url, prepare: service.adopt });
  const taker = await visit(t, { device, url });
  await register(host, "First");
  await Promise.all([host.page.waitForResponse("**/notices/start"), host.press("notices")]);
  await shoot(host, "rank-german");
  await host.press("challenges", "post", "color-black", "clock-day");
  await shoot(host, "post-german");
  await host.press("create");

  await register(taker, "Second");
  await taker.press("start-rank-1500");
  await shoot(taker, "rank");
  await taker.press("challenges");
  await sees(taker, "First (6 kyu?)");
  await shoot(taker, "challenges");
  await taker.page.getByText("First (6 kyu?)").click();
  await sees(taker, "Play First (6 kyu?)?");
  await shoot(taker, "challenge");
  await taker.press("confirm");
  await sees(taker, "Rated game (opponent: 6 kyu?)");
  await taker.press("say");
  await shoot(taker, "phrases");
  await taker.press("good-game");
  await sees(host, "Second: „Schöne Partie!“");
  await shoot(host, "phrase-german");
  await host.click("E5");
  await sees(taker, "Your turn");
  await host.press("back", "back");
  await sees(host, "Laufende Partien: 1");
  await shoot(host, "home-german");
  await host.page.goto("about:blank");

  const push = service.next();
  await taker.click("C3");
  const data = await push;
  const { notice, language } = JSON.parse(data);
  assert.deepEqual(
    [notice.kind, notice.game, notice.opponent, language],
    ["turn", 1, "Second", "de"],
  );
  await host.page.goto(`${url}healthz`);
  const shown = await deliver(host, data);
  assert.deepEqual(shown, [{ title: "Du bist am Zug", body: "Second", tag: "#game=1" }]);

  await host.page.goto(url + shown[0].tag);
  await host.press("resign", "confirm");
  await sees(taker, "Your rank: 4 kyu?");
  await sees(taker, "(+162)");
  await shoot(taker, "rated-result");
  await sees(host, "Dein Rang: 8");
  await sees(host, "(-162)");
  await shoot(host, "rated-result-german");
  assert.deepEqual(found, []);
});
