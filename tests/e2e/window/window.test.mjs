// The window's size and place, full screen and the screen saver, under a real window manager.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, manageWindows, openGame, run, startGame, xdotoolOf } from "./desktop.mjs";
import { PATIENCE_MS } from "./watcher.mjs";

/** Asks until the answer is `expected`. */
async function becomes(ask, expected) {
  const began = Date.now();
  let answer;
  while ((answer = await ask()) !== expected && Date.now() < began + PATIENCE_MS) await sleep(50);
  assert.equal(answer, expected);
}

async function geometry(env) {
  const report = await xdotoolOf(env)("search", "--sync", "--onlyvisible", "--name", "^Tidepool", "getwindowgeometry");
  return { place: report.match(/\d+,\d+/)[0], size: report.match(/\d+x\d+/)[0] };
}

async function scaleDisplay(env, percent) {
  const resources = join(env.HOME, "resources");
  writeFileSync(resources, `Xft.dpi: ${(96 * percent) / 100}\n`);
  await run("xrdb", ["-nocpp", resources], { env });
}

test("the window opens to suit the display's scale, and then at the size that it was left", async (t) => {
  const env = await desktop(t, ["-screen", "0", "2400x1400x24"]);
  const visit = async (percent, act = () => {}) => {
    await scaleDisplay(env, percent);
    const { game, child, closed } = await startGame(t, env, []);
    const { size } = await geometry(env);
    await act(game);
    child.kill("SIGTERM");
    await closed;
    return size;
  };
  const shrink = async (game) => {
    const { x } = game.status.items[0];
    await xdotoolOf(env)("search", "--name", "^Tidepool", "windowsize", 900, 600);
    await game.until((status) => status.items[0].x < x);
  };
  assert.equal(await visit(200), "2160x1215", "twice 1280x720 would not fit");
  assert.equal(await visit(150, shrink), "1920x1080");
  assert.equal(await visit(150), "900x600");
  assert.equal(await visit(100), "600x400");
});

test("Alt+Enter fills the screen, and then pauses with the window back in its place", async (t) => {
  const env = await desktop(t);
  await manageWindows(t, env);
  const { game, keys, xdotool, window, child, closed } = await openGame(t, env, ["play", "--invincible"]);
  await xdotool("windowmove", "--sync", window, 70, 90);
  const before = await geometry(env);
  await keys.press("alt+Return");
  await becomes(async () => (await geometry(env)).size, "1280x800");
  assert.equal((await game.ticks(10)).screen, "play");
  await keys.press("alt+Return");
  await game.screen("pause");
  await becomes(async () => JSON.stringify(await geometry(env)), JSON.stringify(before));

  await game.frames(2);
  await keys.press("F11");
  await becomes(async () => (await geometry(env)).size, "1280x800");
  await game.frames(2);
  child.kill("SIGTERM");
  await closed;
  const again = await startGame(t, env, []);
  await becomes(async () => (await geometry(env)).size, "1280x800");
  await again.game.frames(3);
  await keys.press("F11");
  await becomes(async () => (await geometry(env)).size, before.size);
});

test("play holds off the screen saver with no key pressed, and a pause doesn't", async (t) => {
  const env = await desktop(t);
  const idleMilliseconds = async () => Number((await run("xprintidle", [], { env })).stdout);
  const { game, keys } = await openGame(t, env, ["play", "--invincible"]);
  await game.ticks(60);
  const [since, idle] = [Date.now(), await idleMilliseconds()];
  await becomes(async () => (await idleMilliseconds()) < idle + (Date.now() - since) - 1500, true);
  await keys.press("Escape");
  await becomes(async () => (await idleMilliseconds()) > 2500, true);
});
