import assert from "node:assert/strict";
import test from "node:test";

import { earnScore, keyboardTour, startRun } from "../window/keyboard-tour.mjs";
import { fixQuality, openGame, PHONE } from "./browser.mjs";
import { fingers } from "./fingers.mjs";

test("keys play the game, with a quiet console and no other host", async (t) => {
  const { page, game, assertQuiet } = await openGame(t);
  await keyboardTour(game, page.keyboard);
  assert.ok(await page.locator("#status-panel").isHidden());
  // A menu that is left alone is drawn in another way, which must be quiet too.
  await page.keyboard.press("Escape");
  await game.screen("pause");
  await game.frames(90);
  assertQuiet();
});

test("the query's run waits for a press, and keys work under Caps Lock and an input method", async (t) => {
  const { page, game, assertQuiet } = await openGame(t, "?seed=7&start=kelp&overlay=compact&invincible&utm_source=x");
  assert.deepEqual([game.status.screen, game.status.overlay], ["greeting", "compact"]);
  assert.equal((await game.frames(10)).tick, 0);
  await page.keyboard.press("Enter");
  await game.until((status) => status.tick > 0);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, event) => devtools.send("Input.dispatchKeyEvent", { type, ...event });

  await send("keyDown", { code: "KeyZ", key: "Z", text: "Z", windowsVirtualKeyCode: 90 });
  await game.until((status) => status.shots > 0);
  // This is how a key arrives while an input method has it.
  const { x } = game.status;
  await send("rawKeyDown", { code: "KeyA", key: "Process", windowsVirtualKeyCode: 229 });
  await game.until((status) => status.x < x - 30);
  assertQuiet();
});

for (const allowed of [true, false]) {
  test(`a Riptide is shared as a link, with the clipboard ${allowed ? "allowed" : "refused"}`, async (t) => {
    const query = "?start=riptide&seed=20260321&difficulty=hard&claw=needle";
    const { page, game, site, assertQuiet } = await openGame(t, `${query}&utm_source=x`);
    if (allowed) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    } else {
      await page.evaluate(() => {
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
        document.execCommand = () => false;
      });
    }
    await page.keyboard.press("Enter");
    await earnScore(game, page.keyboard);
    await page.keyboard.press("Escape");
    for (const [screen, row] of [["pause", "end-run"], ["results", "share"], ["share", "copy"]]) {
      await game.screen(screen);
      await game.select(row, () => page.keyboard.press("ArrowDown"));
      await page.keyboard.press("Enter");
    }
    await game.until((status) => status.clipboard === (allowed ? "copied" : "refused"));
    if (allowed) assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(`🟦\nWatch it or race it: ${site}#replay=H4sI`));
    assertQuiet();
  });
}

for (const [way, viewport] of [["upright", PHONE.viewport], ["on its side", { width: 844, height: 390 }]]) {
  test(`touch alone plays on a phone held ${way}`, async (t) => {
    const { page, game, assertQuiet } = await openGame(t, "", { ...PHONE, viewport, before: fixQuality("high") });
    const { touch, tap } = await fingers(page, game);
    await startRun(game, () => tap(game.status.selected));
    assert.equal(game.status.device, "touch");

    const [from, x, y] = [game.status, viewport.width / 2, viewport.height / 2];
    await touch("touchStart", [x, y]);
    await touch("touchMove", [x - 40, y - 30]);
    await game.until((status) => status.x < from.x - 30 && status.y < from.y - 20 && status.shots > 0);
    await touch("touchStart", [x - 40, y - 30], [x + 20, y]);
    await game.until((status) => status.snaps === 1);
    // Two fingers moving apart would zoom any other page.
    await touch("touchMove", [x - 100, y - 100], [x + 100, y + 100]);
    await touch("touchEnd");
    await game.ticks(60);
    await tap("snap");
    await game.until((status) => status.snaps === 2);

    await tap("overlay");
    await game.until((status) => status.overlay === "compact");
    await tap("pause");
    await game.screen("pause");

    const shape = await page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return { width, height, scrolled: scrollX + scrollY + visualViewport.pageTop, zoom: visualViewport.scale };
    });
    assert.deepEqual(shape, { width: viewport.width * 2, height: viewport.height * 2, scrolled: 0, zoom: 1 });
    assertQuiet();
  });
}

test("a gamepad plugged in late plays, and pulling it out pauses", async (t) => {
  const before = () => {
    window.pad = { connected: false, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null];
  };
  const { page, game, assertQuiet } = await openGame(t, "", { before });
  const set = (change) => page.evaluate((change) => void Object.assign(window.pad, change), change);
  const [A, B, SELECT, START] = [0, 1, 8, 9];
  const press = async (button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]);
      await game.frames(2);
    }
  };
  await set({ connected: true, axes: [0.12, -0.12] });
  await startRun(game, () => press(A));
  const from = game.status;
  assert.equal(from.device, "pad");
  assert.equal((await game.ticks(20)).x, from.x, "a drifting stick is in the dead zone");

  await set({ axes: [-1, -0.5] });
  await game.until((status) => status.x < from.x - 30 && status.y < from.y - 10);
  await set({ axes: [0, 0] });
  for (const [button, effect] of [
    [A, (status) => status.shots > from.shots],
    [B, (status) => status.snaps === 1],
    [SELECT, (status) => status.overlay === "compact"],
    [START, (status) => status.screen === "pause"],
    [START, (status) => status.screen === "play"],
  ]) {
    await press(button);
    await game.until(effect);
  }
  await set({ connected: false });
  await game.screen("pause");
  assertQuiet();
});
