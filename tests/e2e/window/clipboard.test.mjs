// What the game copies, as another program pastes it.
import assert from "node:assert/strict";
import test from "node:test";

import { chromium, firefox, openBrowser } from "../web/windowed.mjs";
import { desktop, openGame } from "./desktop.mjs";
import { earnScore } from "./keyboard-tour.mjs";

/** A text box that fills the page, and times a paste from the key's press. */
const FORM = `<!doctype html><title>Form</title>
  <textarea id="box" style="position: fixed; inset: 0; width: 100%; height: 100%"></textarea>
  <script>
    const pasted = new Promise((resolve) => {
      let pressed;
      box.onkeydown = (event) => (pressed ??= event.timeStamp);
      box.oninput = () => resolve({ text: box.value, milliseconds: Math.round(performance.now() - pressed) });
    });
  </script>`;

test("a shared Riptide pastes into a browser within a second, and the game outlives the browser", async (t) => {
  const env = await desktop(t);
  const { game, keys } = await openGame(t, env, ["play", "--start=riptide", "--seed=20260321"]);
  await earnScore(game, keys);
  await keys.press("Escape");
  for (const [screen, row] of [["pause", "end-run"], ["results", "share"], ["share", "copy"]]) {
    await game.screen(screen);
    await game.select(row, () => keys.press("ArrowDown"));
    await keys.press("Enter");
  }
  await game.until((status) => status.clipboard === "copied");

  for (const command of [chromium, firefox]) {
    await t.test(command.name, async (t) => {
      const { evaluate, focus, child, closed } = await openBrowser(t, env, command, () => FORM);
      await focus();
      await game.until((status) => status.silenced);
      await keys.press("ctrl+v");
      const { text, milliseconds } = await evaluate("pasted");
      t.diagnostic(`pasted in ${milliseconds} ms`);
      assert.match(text, /^Tidepool's Riptide of 2026-03-21.*\n🟦\n.*H4sI[\w-]+$/u);
      assert.ok(milliseconds < 1000, `${milliseconds} ms`);
      child.kill();
      await closed;
      await game.frames(2);
    });
  }
});
