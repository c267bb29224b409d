// Each way of ending the game in mid-run keeps one entry for it.
import assert from "node:assert/strict";
import test from "node:test";

import { desktop, manageWindows, openGame, savedScores } from "./desktop.mjs";
import { earnScore } from "./keyboard-tour.mjs";
import { PATIENCE_MS } from "./watcher.mjs";

for (const signal of [null, "SIGTERM", "SIGINT", "SIGHUP"]) {
  test(`${signal ?? "closing the window"} leaves one entry for the run`, { timeout: 2 * PATIENCE_MS }, async (t) => {
    const env = await desktop(t);
    if (!signal) await manageWindows(t, env);
    const { game, keys, xdotool, window, child, closed } = await openGame(t, env, ["play", "--seed=1"]);
    await earnScore(game, keys);
    assert.deepEqual(await savedScores(env), []);
    // By the title bar's button: Alt+F4 would take the focus first, and that saves too.
    const clickClose = () => xdotool("windowmove", "--sync", window, 0, 40, "mousemove", 792, 30, "click", 1);
    await (signal ? child.kill(signal) : clickClose());
    assert.deepEqual(await closed, [signal ? null : 0, signal]);
    assert.equal(game.status.screen, "play");
    assert.deepEqual((await savedScores(env)).map(({ score }) => score), [game.status.score]);
  });
}
