import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import test from "node:test";

import { startRun } from "../window/keyboard-tour.mjs";
import { PATIENCE_MS } from "../window/watcher.mjs";
import { newPage, openGame, readSite, serve, SITE, startHost } from "./browser.mjs";

const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);
const PLUGIN = readdirSync(SITE).find((name) => name.startsWith("plugin-"));

/** The site with one script changed, so that the page has `window.release`. */
function release(number) {
  const files = new Map(readdirSync(SITE).map((name) => [name, readSite(name)]));
  const script = `${files.get(PLUGIN)}window.release = ${number};`;
  const name = `plugin-${hash(script)}.js`;
  files.delete(PLUGIN);
  files.set(name, script);
  files.set("index.html", `${files.get("index.html")}`.replace(PLUGIN, name));
  const worker = `${files.get("service-worker.js")}`.replace(PLUGIN, name);
  files.set("service-worker.js", worker.replace(/(\$\{CACHE_PREFIX\})\w{12}/, `$1${number}`));
  return { files, script: name };
}

/** Waits until the service worker has done all that the server's files ask of it, and returns its caches' names. */
function settledCaches(page) {
  return page.evaluate(async (patience) => {
    const [registration, deadline] = [await navigator.serviceWorker.ready, Date.now() + patience];
    await registration.update().catch(() => {});
    const states = () => [registration.installing, registration.waiting, registration.active].map((it) => it?.state).join();
    while (states() !== ",,activated") {
      if (Date.now() > deadline) throw new Error(`the workers are ${states()}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return caches.keys();
  }, PATIENCE_MS);
}

test("an installed copy plays without its server, takes a new release, and never a broken one", async (t) => {
  let [served, trouble] = [release(1), undefined];
  const { site, stop } = await startHost(t, (_, response) => trouble?.(response), (name) => served.files.get(name));
  const { page, game, play } = await newPage(t);
  const visit = async (query = "") => {
    await play(site + query);
    return page.evaluate("window.release");
  };
  assert.equal(await visit(), 1);
  await page.evaluate(async () => void (await caches.open("another game")));
  assert.deepEqual((await settledCaches(page)).sort(), ["another game", `tidepool ${site} 1`]);

  const unanswered = [];
  for (const kind of [(response) => response.writeHead(503).end(), (response) => unanswered.push(response)]) {
    trouble = kind;
    assert.equal(await visit("index.html?seed=3"), 1, `${kind}`);
  }
  trouble = (response) => response.destroy();
  unanswered.forEach(trouble);
  assert.equal(await visit(), 1);
  trouble = undefined;

  // In mid-upload: a new service worker, with first the old page and then a wrong script.
  const [old, next] = [served, release(2)];
  for (const [name, wrong] of [["index.html", old.files.get("index.html")], [next.script, "<h1>Not found</h1>"]]) {
    served = { files: new Map([...next.files, [name, wrong]]) };
    assert.deepEqual((await settledCaches(page)).sort(), ["another game", `tidepool ${site} 1`], name);
  }

  served = next;
  assert.equal(await visit(), 2, "the first visit gets the new release");
  assert.deepEqual((await settledCaches(page)).sort(), ["another game", `tidepool ${site} 2`]);
  stop();
  assert.equal(await visit(), 2);
  await startRun(game, () => page.keyboard.press("Enter"));
});

test("Chromium reads the manifest and finds its icons", async (t) => {
  const { page, site, assertQuiet } = await openGame(t);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope, manifest.icons.length], [[], site, site, 2]);
  for (const { url } of manifest.icons) assert.ok(readSite(url.slice(site.length)), url);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Playwright's pages are private ones.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assertQuiet();
});

test("a frame installs nothing", async (t) => {
  const site = await serve(t, (name, response) => name === "host.html" && response.end('<!doctype html><iframe src="./"></iframe>'));
  const { page, game, play } = await newPage(t);
  await play(`${site}host.html`);
  await game.frames(20);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

test("over plain http the game plays without a service worker", async (t) => {
  const site = (await serve(t)).replace("127.0.0.1", "tidepool.test");
  const { page, game, play, assertQuiet } = await newPage(t, { flag: "--host-resolver-rules=MAP tidepool.test 127.0.0.1" });
  await play(site);
  assert.deepEqual(await page.evaluate("[isSecureContext, 'serviceWorker' in navigator]"), [false, false]);
  await startRun(game, () => page.keyboard.press("Enter"));
  assertQuiet(site);
});
