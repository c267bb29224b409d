// The main path in Firefox and WebKit, each in a real window with real keys. Playwright drives only its own builds of
// these, so the page is given a script that posts the game's status to the test and runs what the test sends back.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import test from "node:test";

import { desktop, keyboardOf, RELEASE, run, start, xdotoolOf } from "../window/desktop.mjs";
import { earnScore, keyboardTour } from "../window/keyboard-tour.mjs";
import { Watcher } from "../window/watcher.mjs";
import { readSite, scoresIn, startHost } from "./browser.mjs";

/** Runs in the page. */
async function report(address) {
  let news = { statuses: [], complaints: [] };
  const complain = (what) => news.complaints.push(String(what));
  window.tidepoolProbe = (status) => news.statuses.push(status);
  window.alert = console.error = console.warn = complain;
  console.log = (line) => news.statuses.push(`{"logged": ${line}}`);
  addEventListener("error", (event) => complain(event.message));
  addEventListener("unhandledrejection", (event) => complain(event.reason));
  for (;;) {
    const body = JSON.stringify({ ...news, page: performance.timeOrigin });
    news = { statuses: [], complaints: [] };
    const script = await fetch(address, { method: "POST", body }).then((response) => response.text(), () => "");
    if (script) news.statuses.push(JSON.stringify({ answer: (await eval(script)) ?? null }));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The other end of `report`. It refuses all else, so it also serves as a proxy that leads nowhere. */
async function listen(t) {
  const [game, replies, complaints, scripts] = [new Watcher(), new Watcher(), [], []];
  let latestPage = 0;
  const server = createServer(async (request, response) => {
    const news = request.url === "/" && (await json(request).catch(() => {}));
    if (!news || news.page < latestPage - 1) return response.destroy();
    if (news.page > latestPage + 1) [latestPage, game.history, replies.history] = [news.page, [], []];
    for (const status of news.statuses) (status.includes('"frame":') ? game : replies).hear(status);
    complaints.push(...news.complaints);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(scripts.shift());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const evaluate = async (script) => {
    replies.history = [];
    scripts.push(script);
    return (await replies.until((reply) => "answer" in reply)).answer;
  };
  return { port: server.address().port, game, replies, complaints, evaluate, goTo: (url) => scripts.push(`location.href = "${url}"`) };
}

function firefox(home, proxyPort) {
  const preferences = {
    "webgl.force-enabled": true,
    // No first-run dialogs, and no calls home.
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  writeFileSync(join(home, "empty/user.js"), lines.join(""));
  return [process.env.FIREFOX ?? "firefox-esr", "--profile", join(home, "empty"), "--width", "500", "--height", "450"];
}

function webkit() {
  const debian = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return [process.env.WEBKIT ?? debian.find(existsSync) ?? "MiniBrowser", "--geometry=500x450"];
}

for (const [engine, command, warning] of [
  ["Firefox", firefox, /^$/],
  ["WebKit", webkit, /forgets scores after a week/],
]) {
  test(`${engine} plays, keeps a score over a reload with the server stopped, and agrees on the checksum`, async (t) => {
    const { port, game, replies, complaints, evaluate, goTo } = await listen(t);
    const script = `<script>(${report})("http://127.0.0.1:${port}/")</script>`;
    const read = (name) => (name === "index.html" ? `${readSite(name)}`.replace("<title>", () => `${script}<title>`) : readSite(name));
    const { site, stop } = await startHost(t, undefined, read);
    const env = await desktop(t);
    const [[program, ...args], xdotool, keys] = [command(env.HOME, port), xdotoolOf(env), keyboardOf(env)];
    const { child, closed } = start(t, program, [...args, site], { env, stdio: "ignore" }, "SIGTERM");
    closed.then(([code]) => game.end(`${program} ended with status ${code}`));

    assert.match(`${(await game.screen("title")).notices}`, warning);
    const window = (await xdotool("search", "--sync", "--onlyvisible", "--pid", child.pid, "--name", "Tidepool")).split("\n")[0];
    await xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, 8, 300, "click", 1);
    await game.frames(3);
    await keyboardTour(game, keys);
    const score = await earnScore(game, keys);

    await evaluate("navigator.serviceWorker.ready.then(() => true)");
    stop();
    await keys.press("F5");
    assert.deepEqual((await game.screen("title")).notices, [], "a warning is given once");
    const scores = scoresIn(await evaluate("localStorage['tidepool/scores.toml']"));
    assert.ok(scores.length === 1 && scores[0] >= score, `${scores} saved, ${score} seen`);

    goTo(`${site}?simulate&seed=1&ticks=7200`);
    const native = JSON.parse((await run(RELEASE, ["simulate", "--json", "--seed=1", "--ticks=7200"])).stdout);
    assert.deepEqual((await replies.until((reply) => reply.logged)).logged, native);
    assert.deepEqual(complaints, []);
  });
}
