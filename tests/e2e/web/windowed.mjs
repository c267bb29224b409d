// A browser in a real window, for real keys. Playwright drives only its own builds of Firefox and WebKit, so the page is
// given a script that posts the game's status to the test and runs what the test sends back.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";

import { start, xdotoolOf } from "../window/desktop.mjs";
import { Watcher } from "../window/watcher.mjs";
import { CHROMIUM, readSite, SOFTWARE_GL, startHost } from "./browser.mjs";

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

export function firefox(home, proxyPort) {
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

export function webkit() {
  const debian = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return [process.env.WEBKIT ?? debian.find(existsSync) ?? "MiniBrowser", "--geometry=500x450"];
}

export function chromium(home, proxyPort) {
  const quiet = ["--no-first-run", "--test-type", "--disable-background-networking", `--proxy-server=127.0.0.1:${proxyPort}`];
  // Its sandbox won't start as root.
  return [CHROMIUM, ...SOFTWARE_GL, ...quiet, "--no-sandbox", `--user-data-dir=${home}/chromium`, "--window-size=500,450"];
}

/** Opens a site in the browser that `command` starts. `read(name)` gives the site's files. */
export async function openBrowser(t, env, command, read = readSite) {
  const listener = await listen(t);
  const script = `<script>(${report})("http://127.0.0.1:${listener.port}/")</script>`;
  const withScript = (name) => (name === "index.html" ? `${read(name)}`.replace("<title>", () => `${script}<title>`) : read(name));
  const host = await startHost(t, undefined, withScript);
  const [program, ...args] = command(env.HOME, listener.port);
  const { child, closed } = start(t, program, [...args, host.site], { env, stdio: "ignore" }, "SIGTERM");
  closed.then(([code]) => [listener.game, listener.replies].forEach((it) => it.end(`${program} ended with status ${code}`)));

  /** Gives the page the keyboard, by a click at its left edge. A browser that has just started may drop one. */
  async function focus() {
    const xdotool = xdotoolOf(env);
    await listener.evaluate(`addEventListener("pointerup", () => (window.wasClicked = true), true)`);
    const [window] = (await xdotool("search", "--sync", "--onlyvisible", "--pid", child.pid)).split("\n");
    for (let clicks = 0; !(await listener.evaluate("window.wasClicked && document.hasFocus()")); clicks++) {
      assert.ok(clicks < 100, `${program} takes no click`);
      await xdotool("windowraise", window, "windowfocus", "--sync", window, "mousemove", "--window", window, 16, 300, "click", 1);
    }
  }
  return { ...listener, ...host, child, closed, focus };
}
