// Playwright makes every page believe that it is in front, so this test speaks to Chromium directly.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertRests, scratch, start } from "../window/desktop.mjs";
import { Watcher } from "../window/watcher.mjs";
import { CHROMIUM, scoresIn, serve, SOFTWARE_GL } from "./browser.mjs";

/** Starts Chromium. `heard` emits its events by name. */
function devtools(t) {
  const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const args = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${scratch(t)}`, "--window-size=500,500"];
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  const { child, closed } = start(t, CHROMIUM, [...args, ...quiet, ...asRoot, ...SOFTWARE_GL], { stdio }, "SIGTERM");
  const heard = new EventEmitter();
  let [unfinished, calls] = ["", 0];
  child.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unfinished + text).split("\0");
    unfinished = messages.pop();
    for (const message of messages.map(JSON.parse)) heard.emit(message.method ?? `${message.id}`, message);
  });
  const call = async (method, params = {}, sessionId = undefined) => {
    child.stdio[3].write(`${JSON.stringify({ id: ++calls, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(heard, `${calls}`);
    assert.ifError(error);
    return result;
  };
  return { call, heard, close: () => Promise.all([call("Browser.close"), closed]) };
}

test("a tab hidden for 30 seconds saves the score, pauses, rests, and goes on from where it was", { timeout: 300_000 }, async (t) => {
  const [site, game, { call, heard, close }] = [await serve(t), new Watcher(), devtools(t)];
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const page = (method, params) => call(method, params, sessionId);
  const keyDown = (code) => page("Input.dispatchKeyEvent", { type: "rawKeyDown", code });
  const rests = async (limit) => {
    const { processInfo } = await call("SystemInfo.getProcessInfo");
    return assertRests(processInfo.map(({ id }) => id), limit);
  };
  heard.on("Runtime.bindingCalled", ({ params }) => game.hear(params.payload));
  await page("Runtime.enable");
  await page("Runtime.addBinding", { name: "tidepoolProbe" });
  await page("Page.navigate", { url: `${site}?seed=1` });
  await game.screen("greeting");
  await keyDown("Enter");
  await game.screen("play");
  await keyDown("KeyZ");
  await game.until((status) => status.score > 0);

  await call("Target.createTarget", { url: "about:blank" });
  const [hidden] = await Promise.all([sleep(10_000).then(() => rests(0.2)), sleep(30_000)]);
  assert.equal((await page("Runtime.evaluate", { expression: "document.hidden" })).result.value, true);
  const saved = await page("Runtime.evaluate", { expression: "localStorage['tidepool/scores.toml']" });
  assert.deepEqual(scoresIn(saved.result.value), [game.status.score]);

  await page("Page.bringToFront");
  const { shots } = await game.until((status) => status.screen === "pause" && !status.silenced);
  t.diagnostic(`share of a core, drawing in software: ${await rests(0.5)} paused, ${hidden} hidden`);
  await keyDown("Escape");
  assert.equal((await game.ticks(30)).shots, shots, "the held key was let go");
  game.assertNeverRanForward();
  await close();
});
