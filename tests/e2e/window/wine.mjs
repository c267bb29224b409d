// `./build.sh wine`. It compiles the game again, for Windows, so `check` leaves it out.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { DEBUG, desktop, manageWindows, openGame, run, TARGET } from "./desktop.mjs";
import { assertDragEndsOutside } from "./drag-outside.mjs";
import { earnScore, keyboardTour } from "./keyboard-tour.mjs";

const EXE = join(TARGET, "x86_64-pc-windows-gnu/debug/tidepool.exe");

/** Rust's standard library gets its random numbers from a DLL that Wine 8 lacks. */
async function addMissingDll(prefix) {
  const [source, dll] = [join(prefix, "random.c"), join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")];
  if (existsSync(dll)) return;
  writeFileSync(source, `#include <windows.h>
    #include <ntsecapi.h>
    __declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }`);
  await run("x86_64-w64-mingw32-gcc", ["-shared", source, "-o", dll]);
}

test("the Windows build, under Wine", async (t) => {
  const wine = { WINEPREFIX: join(TARGET, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  const env = { ...(await desktop(t)), ...wine };
  await manageWindows(t, env);
  await run("wine", ["wineboot"], { env });
  await addMissingDll(env.WINEPREFIX);
  const args = [EXE, "--data-dir", "saves"];
  const json = async (...words) => {
    return JSON.parse((await run("wine", [...args, ...words, "--json"], { env, cwd: join(env.HOME, "empty") })).stdout);
  };

  await t.test("simulates the same run", async () => {
    const native = await run(DEBUG, ["simulate", "--ticks=3600", "--json"]);
    assert.deepEqual(await json("simulate", "--ticks=3600"), JSON.parse(native.stdout));
  });

  const opened = await openGame(t, env, args, "wine");
  const { game, keys, xdotool, closed } = opened;
  await t.test("says that it has no sound", () => assert.match(`${game.history[0].notices}`, /no sound/));

  await t.test("ends a drag outside the window", () => {
    return assertDragEndsOutside(opened, async () => (await json("settings")).music_volume);
  });

  await t.test("leaves full screen at the size that it had", async () => {
    const size = async () => (await xdotool("search", "--name", "^Tidepool", "getwindowgeometry")).match(/\d+x\d+/)[0];
    const sizes = [await size()];
    for (let presses = 0; presses < 2; presses++) {
      await keys.press("F11");
      await game.frames(20);
      sizes.push(await size());
    }
    assert.deepEqual(sizes, ["800x600", "1280x800", "800x600"]);
  });

  await t.test("plays, and saves when its window is closed", async () => {
    await game.select("play", () => keys.press("ArrowUp"));
    await keyboardTour(game, keys);
    await earnScore(game, keys);
    await keys.press("alt+F4");
    assert.deepEqual(await closed, [0, null]);
    assert.deepEqual((await json("scores")).scores.map(({ score }) => score), [game.status.score]);
  });
});
