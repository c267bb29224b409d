import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { assertNoBuildPaths, run } from "../window/desktop.mjs";
import { newPage, openGame, serve, SITE } from "./browser.mjs";

const says = (page, words) => page.locator("#status-panel").getByText(words).waitFor();

test("every script and the wasm is named for its content, and the zip holds the site", async () => {
  const names = readdirSync(SITE).sort();
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  const code = names.filter((name) => /\.(js|wasm|svg|png)$/.test(name) && name !== "service-worker.js");
  assert.ok(code.length >= 3);
  for (const name of code) {
    const hash = createHash("sha256").update(readFileSync(join(SITE, name))).digest("hex");
    assert.ok(name.includes(`-${hash.slice(0, 12)}.`) && page.includes(`"${name}"`), name);
  }
  assert.deepEqual((await run("unzip", ["-Z1", "dist/tidepool-web.zip"])).stdout.trim().split("\n").sort(), names);
});

test("the site holds no path of the machine that built it", () => {
  for (const name of readdirSync(SITE)) assertNoBuildPaths(join(SITE, name));
});

test("a script that hangs offers a reload", async (t) => {
  let hangs = true;
  const site = await serve(t, (name) => hangs && name.startsWith("gl-"));
  const { page, game } = await newPage(t);
  await page.goto(site, { waitUntil: "commit" });
  await says(page, "has stalled");
  hangs = false;
  await page.getByRole("button", { name: "Reload" }).click();
  await game.screen("title");
});

test("loading shows its progress, and offers a reload while it stalls", async (t) => {
  let finish;
  const site = await serve(t, (name, response) => {
    if (!name.endsWith(".wasm") || finish) return false;
    const bytes = readFileSync(join(SITE, name));
    response.write(bytes.subarray(0, bytes.length >> 1));
    return (finish = () => response.end(bytes.subarray(bytes.length >> 1)));
  });
  const { page, game } = await newPage(t);
  await page.goto(site, { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.5) < 0.01);
  await says(page, "Loading");
  assert.ok(await page.locator("button").isHidden());
  await page.getByRole("button", { name: "Reload" }).waitFor();
  finish();
  await game.screen("title");
  await page.locator("#status-panel").waitFor({ state: "hidden" });
});

test("what keeps the game from starting is said plainly", async (t) => {
  const { page } = await newPage(t);
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await says(page, "from a file on disk");

  for (const [file, answer, words] of [
    [/\.wasm$/, (response) => response.writeHead(404).end(), "wasm file is missing"],
    [/\.wasm$/, (response) => response.end("<h1>Not here</h1>"), "wasm file is missing"],
    [/^status-panel-/, (response) => response.writeHead(404).end(), "script of the game's is missing"],
  ]) {
    await page.goto(await serve(t, (name, response) => file.test(name) && answer(response)));
    await says(page, words);
  }

  const site = await serve(t);
  const markup = "<img src=x onerror=alert(1)>";
  for (const name of ["start", "seed", "overlay"]) {
    await page.goto(`${site}?${name}=${encodeURIComponent(markup)}`);
    await says(page, markup);
    assert.equal(await page.locator("img").count(), 1, "only the icon");
  }
  await page.getByRole("button", { name: "Play Tidepool" }).click();
  await page.waitForURL(site);
});

test("a wrong value in the query is shown with its name and what is allowed", async (t) => {
  const [site, { page }] = [await serve(t), await newPage(t)];
  for (const [query, name, allowed] of [
    ["seed=7&difficulty=lunatic", "difficulty", "one of: easy, normal, hard"],
    ["start=atlantis", "start", "one of: shallows, kelp, trench"],
    ["simulate&ticks=soon", "ticks", "a whole number from 0"],
  ]) {
    await page.goto(`${site}?${query}`);
    await says(page, `wrong value for “${name}”`);
    await says(page, query.split("&").at(-1));
    await says(page, allowed);
    assert.doesNotMatch(await page.locator("#status-panel").innerText(), /--|tidepool list/);
  }
});

test("without WebGL the page says so", async (t) => {
  const { page } = await newPage(t, { flag: "--disable-3d-apis" });
  await page.goto(await serve(t));
  await says(page, "needs WebGL");
});

test("a lost GL context and a crash each offer a reload", async (t) => {
  const { page, game } = await openGame(t);
  const reload = async () => {
    game.history = [];
    await page.getByRole("button", { name: "Reload" }).click();
    await game.screen("title");
  };
  await page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
  await says(page, "taken the graphics away");
  await reload();
  // A frame inside a frame is a real panic in Rust.
  await page.evaluate(`{
    const probe = tidepoolProbe;
    tidepoolProbe = () => { tidepoolProbe = probe; wasm_exports.frame(); };
  }`);
  await says(page, "has crashed");
  await says(page, "already borrowed");
  await reload();
});

test("in a frame, as on itch.io, a click gives the game the keys", async (t) => {
  const site = await serve(t, (name, response) => {
    const host = '<input><iframe src="./" width="320" height="240"></iframe>';
    return name === "host.html" && response.writeHead(200, { "content-type": "text/html" }).end(host);
  });
  const { page, game, play } = await newPage(t);
  await play(`${site}host.html`);
  await page.locator("input").click();
  await page.locator("iframe").click({ position: { x: 10, y: 10 } });
  await page.keyboard.press("Enter");
  await game.until((status) => status.screen !== "title");
});
