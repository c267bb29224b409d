// Keyboard layouts and the mouse, as X11 and Wayland report them.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { desktop, fileAppears, openGame, RELEASE, run, savedScores, scratch, start, startGame, xdotoolOf } from "./desktop.mjs";
import { assertDragEndsOutside } from "./drag-outside.mjs";
import { earnScore, keyboardTour } from "./keyboard-tour.mjs";

/** X11's numbers for the keys that a US keyboard calls this. */
const PLACES = { KeyW: 25, KeyZ: 52, KeyX: 53, Enter: 36, ArrowLeft: 113, F3: 69, Backquote: 69, Escape: 9, F11: 95 };

function keysByPlace(env) {
  const send = (action) => (key) => xdotoolOf(env)(action, `0${PLACES[key]}`);
  return { press: send("key"), down: send("keydown"), up: send("keyup") };
}

const keysInForce = async (env) => JSON.parse((await run(RELEASE, ["settings", "--json"], { env })).stdout).keys;

test("on AZERTY and Dvorak the default keys keep their places, and saved ones their letters", async (t) => {
  const env = await desktop(t);
  for (const [layout, up] of [["fr", "Z"], ["dvorak", "Comma"]]) {
    await run("setxkbmap", [layout], { env });
    assert.deepEqual((await keysInForce(env)).up, ["Up", up]);
  }
  await run("setxkbmap", ["fr"], { env });
  await keyboardTour((await openGame(t, env)).game, keysByPlace(env));

  mkdirSync(join(env.HOME, ".config/tidepool"), { recursive: true });
  writeFileSync(join(env.HOME, ".config/tidepool/settings.toml"), 'version = 1\n[keys]\nsnap = ["K"]\n');
  const { up, fire, snap } = await keysInForce(env);
  assert.deepEqual([up, fire, snap], [["Up", "W"], ["Z", "Space"], ["K"]]);
});

test("a slider that is let go outside the window doesn't stick to the mouse", async (t) => {
  const env = await desktop(t);
  const volume = async () => JSON.parse((await run(RELEASE, ["settings", "--json"], { env })).stdout).music_volume;
  await assertDragEndsOutside(await openGame(t, env), volume);
});

test("Wayland plays, on a Russian layout, and saves when it is ended", async (t) => {
  // The compositor shows its screen on an X server, from which it also takes the keys and their layout.
  const [x11, sockets] = [await desktop(t), scratch(t)];
  await run("setxkbmap", ["ru"], { env: x11 });
  const args = ["--backend=x11-backend.so", "--use-pixman", "--width=640", "--height=480"];
  start(t, "weston", [...args, "--socket=wayland"], { env: { ...x11, XDG_RUNTIME_DIR: sockets }, stdio: "ignore" });
  const window = await xdotoolOf(x11)("search", "--sync", "--onlyvisible", "--class", "weston");
  await xdotoolOf(x11)("windowfocus", "--sync", window);
  await fileAppears(join(sockets, "wayland"));

  const env = { PATH: x11.PATH, HOME: x11.HOME, XDG_RUNTIME_DIR: sockets, WAYLAND_DISPLAY: "wayland" };
  const [{ game, child, closed }, keys] = [await startGame(t, env, []), keysByPlace(x11)];
  await game.frames(5);
  // Full screen is smaller here, and so quicker to draw.
  const { x } = game.status.items[0];
  await keys.press("F11");
  await game.until((status) => status.items[0].x < x);
  await keyboardTour(game, keys);
  await earnScore(game, keys);
  child.kill("SIGTERM");
  await closed;
  assert.deepEqual((await savedScores(env)).map(({ score }) => score), [game.status.score]);
});
