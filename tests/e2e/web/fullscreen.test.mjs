// A browser keeps the Esc that leaves full screen to itself, and only a real key shows that.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, keyboardOf, manageWindows } from "../window/desktop.mjs";
import { startRun } from "../window/keyboard-tour.mjs";
import { chromium, firefox, openBrowser } from "./windowed.mjs";

for (const command of [chromium, firefox]) {
  test(`one Esc in full screen pauses in ${command.name}`, async (t) => {
    // A small screen is quicker to draw.
    const env = await desktop(t, ["-screen", "0", "640x480x24"]);
    await manageWindows(t, env);
    const { game, evaluate, focus } = await openBrowser(t, env, command);
    const keys = keyboardOf(env);
    const isFullscreen = () => evaluate("Boolean(document.fullscreenElement)");
    await game.screen("title");
    await focus();
    await game.frames(3);
    await startRun(game, () => keys.press("Enter"));

    await keys.press("KeyP");

    // On a busy machine Chromium may leave full screen by itself just after entering. A paused game draws the least.
    for (let tries = 0; tries === 0 || !(await isFullscreen()); tries++) {
      assert.ok(tries < 5, "full screen never lasts");
      await game.screen("pause");
      await sleep(1500);
      await evaluate(`window.entered = new Promise((resolve) => (document.onfullscreenchange = () => resolve(true))), 0`);
      await keys.press("F11");
      await evaluate("entered");
      await sleep(2000);
      await game.frames(3);
    }
    await keys.press("KeyP");
    await game.screen("play");
    assert.equal((await game.ticks(10)).screen, "play");

    await keys.press("Escape");
    const { tick } = await game.screen("pause");
    assert.equal((await game.frames(5)).tick, tick);
    assert.equal(await isFullscreen(), false);
  });
}
