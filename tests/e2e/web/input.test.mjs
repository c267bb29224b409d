// What a browser would keep from the game, or report in its own way.
import assert from "node:assert/strict";
import test from "node:test";

import { startRun } from "../window/keyboard-tour.mjs";
import { newPage, openGame, serve } from "./browser.mjs";

const SMALL = { viewport: { width: 320, height: 240 } };

/** The game in a frame of another site, whose page can scroll. */
async function openInFrame(t) {
  const site = await serve(t);
  const html = `<!doctype html><body style="margin: 0; height: 9999px"><iframe src="${site}" width="300" height="240">`;
  const tab = await newPage(t);
  await tab.play(await serve(t, (_, response) => response.end(html)));
  await tab.page.mouse.click(5, 5);
  return { ...tab, frame: tab.page.frames()[1] };
}

/** Notes in `window.calls` each call that the loader makes to the wasm's functions with these names. */
function spyOn(names) {
  window.calls = [];
  const real = window.wasm_exports;
  const spy = (name) => [name, (...args) => window.calls.push([name, ...args]) && real[name](...args)];
  window.wasm_exports = { ...real, ...Object.fromEntries(names.map(spy)) };
}

/** Notes in `window.prevented` whether the browser was kept from acting on the latest such event. */
const watchDefault = (type) => addEventListener(type, (event) => (window.prevented = event.defaultPrevented));

/** A link's run waits for a press. */
async function begin(page, game) {
  await page.keyboard.press("Enter");
  await game.until((status) => status.tick > 0);
}

test("in a frame, a drag goes on outside and ends there, and the page around it is left alone", async (t) => {
  const { page, game, frame } = await openInFrame(t);
  await frame.evaluate(spyOn, ["mouse_move", "mouse_up"]);
  await page.mouse.down();
  await page.mouse.move(400, 300);
  await page.mouse.up();
  const calls = await frame.evaluate("calls");
  assert.deepEqual(calls.slice(-2).map(([name, x]) => [name, x > 300]), [["mouse_move", true], ["mouse_up", true]]);

  for (const key of ["PageDown", "End"]) await page.keyboard.press(key);
  await game.frames(20);
  assert.equal(await page.evaluate("scrollY"), 0);

  await page.keyboard.press("Enter");
  await game.until((status) => status.screen !== "title");
  await frame.evaluate(watchDefault, "contextmenu");
  await page.mouse.click(5, 5, { button: "right" });
  await game.screen("title");
  assert.equal(await frame.evaluate("prevented"), true);
});

test("in a frame that may not go full screen, the game says so and the option stays off", async (t) => {
  const { page, game, frame } = await openInFrame(t);
  await page.keyboard.press("F11");
  await game.until((status) => /refused full screen/.test(status.notices));
  assert.match(await frame.evaluate("localStorage['tidepool/settings.toml']"), /fullscreen = false/);
});

test("full screen that was on before a reload returns at the first press, and F11 then leaves it", async (t) => {
  const { page, game, play, site } = await openGame(t, "", SMALL);
  const becomes = async (on) => {
    await page.waitForFunction((on) => Boolean(document.fullscreenElement) === on, on);
    await game.frames(3);
    assert.match(await page.evaluate("localStorage['tidepool/settings.toml']"), new RegExp(`fullscreen = ${on}`));
  };
  await page.evaluate("localStorage['tidepool/settings.toml'] = 'version = 1\\nfullscreen = true\\n'");
  for (const key of ["ArrowDown", "Alt+Enter", "F11"]) {
    await play(site);
    await page.keyboard.press(key);
    await becomes(true);
  }
  await page.keyboard.press("F11");
  await becomes(false);
  assert.deepEqual(game.status.notices, []);
});

test("Ctrl leaves the keys to the game during play alone, and the two Shifts are told apart", async (t) => {
  const { page, game } = await openGame(t, "?invincible", SMALL);
  await begin(page, game);
  await page.evaluate(watchDefault, "keydown");
  const isKeptFromBrowser = async (keys) => {
    await page.keyboard.press(keys);
    return page.evaluate("prevented");
  };
  const { x } = await game.ticks(5);
  assert.deepEqual([await isKeptFromBrowser("Control+KeyD"), await isKeptFromBrowser("Control+KeyS")], [true, true]);
  await game.until((status) => status.x > x);

  // The game never sees a key that reloads, so this listens where the page's own handler does.
  await page.evaluate(() => addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented), true));
  assert.equal(await isKeptFromBrowser("Control+KeyR"), false);

  await page.evaluate(spyOn, ["key_down"]);
  for (const key of ["ShiftLeft", "ShiftRight"]) await page.keyboard.press(key);
  assert.deepEqual((await page.evaluate("calls")).map(([, code]) => code), [340, 344]);

  await page.keyboard.down("Control");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.evaluate("location.reload()")]);
  assert.equal(dialog.type(), "beforeunload");
  await page.keyboard.up("Control");

  await page.keyboard.press("Escape");
  await game.screen("pause");
  assert.equal(await isKeptFromBrowser("Control+KeyD"), false);
});

test("a trackpad's single pixel is not taken for a notch of the wheel", async (t) => {
  const { page, game } = await openGame(t, "", SMALL);
  await game.select("options", () => page.keyboard.press("ArrowDown"));
  await page.keyboard.press("Enter");
  await game.screen("options");
  const { id, y } = (await game.frames(10)).items[2];
  await page.mouse.wheel(0, 1);
  const moved = ({ items }) => y - items.find((item) => item.id === id).y;
  assert.ok(moved(await game.until((status) => moved(status) > 0)) < 1);
});

function standInPad() {
  window.plugIn = (mapping, buttons, axes) => {
    const id = `${buttons} buttons, ${axes.length} axes`;
    window.pad = { index: 0, id, connected: true, mapping, axes, buttons: Array.from({ length: buttons }, () => ({ pressed: false })) };
  };
  navigator.getGamepads = () => [window.pad ?? null];
}

test("a pad's quickest presses count in a resting menu", async (t) => {
  const { page, game } = await openGame(t, "?invincible", { ...SMALL, before: standInPad });
  await begin(page, game);
  await page.evaluate("plugIn('standard', 17, [0, 0, 0, 0])");
  await page.keyboard.press("Escape");
  const { items, selected } = await game.screen("pause");
  await page.evaluate(async () => {
    const DOWN = 13;
    const refresh = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (let presses = 0; presses < 2; presses++) {
      while (!(0, eval)("skipFramesUntil > performance.now() + 60")) await refresh();
      window.pad.buttons[DOWN].pressed = true;
      await refresh();
      window.pad.buttons[DOWN].pressed = false;
      await refresh();
    }
  });
  await game.frames(2);
  assert.equal(game.status.selected, items[items.findIndex(({ id }) => id === selected) + 2].id);
});

test("pads with no standard mapping have a Start and a D-pad", async (t) => {
  const { page, game } = await openGame(t, "", { ...SMALL, before: standInPad });
  await startRun(game, () => page.keyboard.press("Enter"));
  const change = (script) => page.evaluate(script).then(() => game.frames(2));
  for (const { buttons, axes, start, dpad, tilt } of [
    { buttons: 11, axes: [0, 0, -1, 0, 0, -1, 0, 0], start: 7, dpad: 6, tilt: -1 },
    { buttons: 12, axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1.29], start: 9, dpad: 9, tilt: 5 / 7 },
    { buttons: 15, axes: [0, 0, 0, 0, -1, -1, 0, 0], start: 11, dpad: 6, tilt: -1 },
  ]) {
    await change(`plugIn("", ${buttons}, [${axes}])`);
    const { x, y } = await game.ticks(1);
    await change(`pad.axes[${dpad}] = ${tilt}`);
    assert.equal((await game.until((status) => status.x < x)).y, y);
    await change(`pad.axes[${dpad}] = ${axes[dpad]}`);
    for (const screen of ["pause", "play"]) {
      for (const pressed of [true, false]) await change(`pad.buttons[${start}].pressed = ${pressed}`);
      await game.screen(screen);
    }
  }
  await change(`plugIn("", 14, [0, 0, 0, 0, -1, -1])`);
  const { x } = await game.ticks(1);
  assert.equal((await game.ticks(10)).x, x, "resting triggers are no D-pad");
});

test("pedals and a throttle at rest neither scroll a menu nor override the pad", async (t) => {
  const { page, game } = await openGame(t, "", { ...SMALL, before: standInPad });
  const { selected } = await game.screen("title");
  await page.evaluate(() => {
    window.plugIn("standard", 17, [0, 0, 0, 0]);
    const pedals = { index: 1, id: "pedals", connected: true, mapping: "", buttons: [], axes: [0, -1] };
    const throttle = { ...pedals, index: 2, id: "throttle", axes: Array(10).fill(-1) };
    navigator.getGamepads = () => [window.pad, pedals, throttle];
  });
  const rested = await game.frames(10);
  assert.deepEqual([rested.selected, rested.device], [selected, "keyboard"]);

  await startRun(game, () => page.keyboard.press("Enter"));
  const { x, y } = game.status;
  await page.evaluate("pad.axes[0] = -0.6");
  assert.equal((await game.until((status) => status.x < x - 10)).y, y);
});

test("the screen is kept awake during play alone", async (t) => {
  const before = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  };
  const { page, game } = await openGame(t, "?invincible", { ...SMALL, before });
  await begin(page, game);
  for (const locks of [1, 0, 1]) {
    await game.screen(locks ? "play" : "pause");
    await page.waitForFunction(`locks === ${locks}`);
    await page.keyboard.press("Escape");
  }
});
