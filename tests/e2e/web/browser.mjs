// Chromium, and the built site served from a sub-path as a plain static host would.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { PATIENCE_MS, Watcher } from "../window/watcher.mjs";

export const SITE = resolve("dist/web");
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const CHROMIUM = (() => {
  const name = process.env.CHROMIUM ?? "chromium";
  return process.env.PATH.split(delimiter).map((folder) => resolve(folder, name)).find(existsSync);
})();
export const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

const SUB_PATH = "/games/tidepool/";
// No type for wasm: many hosts know none.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** Returns the site's address. `intercept(name, response)` may answer a request itself, and return true. */
export const serve = async (t, intercept) => (await startHost(t, intercept)).site;

/** As `serve`, with a way to stop the server. `read(name)` gives a file's bytes, if it exists. */
export async function startHost(t, intercept = () => false, read = readSite) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    if (intercept(name, response)) return;
    const bytes = pathname.startsWith(SUB_PATH) && read(name);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { site: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

export const readSite = (name) => existsSync(join(SITE, name)) && readFileSync(join(SITE, name));
/** The scores in the text of a scores.toml. */
export const scoresIn = (toml = "") => [...toml.matchAll(/^score = (\d+)$/gm)].map((match) => Number(match[1]));

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** A blank page with storage of its own, watched from the start. It is small, since it is drawn in software. */
export async function newPage(t, { flag, ...device } = {}) {
  const args = flag ? [...SOFTWARE_GL, flag] : SOFTWARE_GL;
  if (!browsers.has(flag)) browsers.set(flag, chromium.launch({ executablePath: CHROMIUM, args }));
  const page = await (await browsers.get(flag)).newPage({ viewport: { width: 480, height: 360 }, ...device });
  t.after(() => page.close());
  return watch(page);
}

export async function watch(page) {
  const game = new Watcher();
  const [complaints, requests] = [[], []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("console", (line) => ["warning", "error", "assert"].includes(line.type()) && complaints.push(line.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => requests.push(request.url()));
  await page.exposeFunction("tidepoolProbe", (status) => game.hear(status));
  return {
    page,
    game,
    /** Goes to `address`, and waits for the new game's first frame. */
    async play(address) {
      await page.goto("about:blank");
      game.history = [];
      await page.goto(address);
      await game.until(() => true);
    },
    assertQuiet(site) {
      assert.deepEqual(complaints, []);
      assert.deepEqual(requests.filter((url) => !url.startsWith(site)), []);
    },
  };
}

/** A script for `before` that saves this quality, which fixes the canvas's size. */
export const fixQuality = (level) => `if (location.host) localStorage["tidepool/settings.toml"] = 'quality = "${level}"';`;

/** The game, running at `query`. */
export async function openGame(t, query = "", options = {}) {
  const [site, tab] = [await serve(t), await newPage(t, options)];
  if (options.before) await tab.page.addInitScript(options.before);
  await tab.play(site + query);
  return { ...tab, site, assertQuiet: () => tab.assertQuiet(site) };
}
