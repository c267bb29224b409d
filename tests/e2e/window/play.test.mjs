import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertNoBuildPaths, assertRests, desktop, openGame, RELEASE, run, scratch, startGame } from "./desktop.mjs";
import { keyboardTour } from "./keyboard-tour.mjs";

test("the unpacked archive plays from an empty folder, by keyboard", async (t) => {
  const folder = scratch(t);
  const version = (await run(RELEASE, ["--version"])).stdout.trim().replace(" ", "-");
  const archive = readdirSync("dist").find((name) => name.startsWith(`${version}-`) && name.endsWith(".tar.gz"));
  await run("tar", ["-xzf", join("dist", archive), "-C", folder, "--strip-components=1"]);
  const files = ["LICENSE-APACHE", "LICENSE-MIT", "NOTICES.txt", "README.txt", "tidepool", "tidepool.desktop", "tidepool.svg"];
  assert.deepEqual(readdirSync(folder).sort(), files);
  for (const name of files) assertNoBuildPaths(join(folder, name));
  assert.equal((await run("desktop-file-validate", [join(folder, "tidepool.desktop")])).stdout, "");
  assert.match(readFileSync(join(folder, "NOTICES.txt"), "utf8"), /SIL OPEN FONT LICENSE[^]*==== hecs /);

  const { game, keys, errors, leftovers } = await openGame(t, await desktop(t), [], join(folder, "tidepool"));
  await keyboardTour(game, keys);
  assert.deepEqual(leftovers(), []);
  assert.ok(errors().split("\n").length <= 2, `one line at most, about sound: ${errors()}`);
});

test("letters work with Caps Lock on and an input method set", async (t) => {
  const env = { ...(await desktop(t)), XMODIFIERS: "@im=fcitx", LANG: "zh_CN.UTF-8" };
  const { game, keys } = await openGame(t, env);
  await keys.press("CapsLock");
  await keyboardTour(game, keys);
});

test("the language is that of the first locale variable that is set", async (t) => {
  const env = await desktop(t);
  for (const [locale, expected] of [
    [{ LC_ALL: "C", LANGUAGE: "zh_TW", LANG: "zh_CN.UTF-8" }, "en"],
    [{ LC_MESSAGES: "de_DE.UTF-8", LANG: "zh_CN.UTF-8" }, "en"],
    [{ LC_ALL: "", LANG: "zh_CN.UTF-8" }, "zh-Hans"],
    [{ LANGUAGE: "de:cmn_TW", LANG: "en_GB.UTF-8" }, "zh-Hant"],
  ]) {
    const { game, child, closed } = await startGame(t, { ...env, ...locale }, []);
    assert.equal(game.status.language, expected, JSON.stringify(locale));
    child.kill("SIGKILL");
    await closed;
  }
});

test("the mouse works the menus, a setting is there next time, and Quit quits", async (t) => {
  const env = await desktop(t);
  const { game, keys, xdotool, window, closed } = await openGame(t, env);
  const click = async (id) => {
    const { items } = await game.until((status) => status.items.some((item) => item.id === id));
    const { x, y } = items.find((item) => item.id === id);
    await xdotool("mousemove", "--window", window, Math.round(x), Math.round(y), "click", 1);
  };
  await click("options");
  await click("automatic-fire");
  await game.until(() => existsSync(join(env.HOME, ".config/tidepool/settings.toml")));
  await keys.press("Escape");
  await click("quit");
  assert.deepEqual(await closed, [0, null]);

  assert.equal(JSON.parse((await run(RELEASE, ["settings", "--json"], { env })).stdout).auto_fire, true);
  const again = await openGame(t, env, ["play"]);
  await again.game.until((status) => status.shots > 0);
});

test("the player is told of a damaged file", async (t) => {
  const env = await desktop(t);
  const saves = join(env.HOME, "saves");
  mkdirSync(saves);
  writeFileSync(join(saves, "scores.toml"), "[[[");
  const { game } = await openGame(t, env, ["--data-dir", saves]);
  assert.ok(game.history.some((status) => status.notices.join().includes("scores.toml.damaged-1")));
  assert.equal(readFileSync(join(saves, "scores.toml.damaged-1"), "utf8"), "[[[");
});

test("a 30-second stall neither freezes the game nor runs it forward", async (t) => {
  const { game, child } = await openGame(t, await desktop(t), ["play", "--invincible"]);
  await game.ticks(30);
  child.kill("SIGSTOP");
  await sleep(30_000);
  child.kill("SIGCONT");
  await game.ticks(60);
  game.assertNeverRanForward();
});

test("losing focus pauses, silences, lets go of the keys and rests", async (t) => {
  const { game, keys, xdotool, window, child } = await openGame(t, await desktop(t), ["play", "--invincible"]);
  await keys.down("KeyZ");
  await game.until((status) => status.shots > 0);
  await xdotool("windowfocus", await xdotool("search", "--maxdepth", 0, "--name", ""));
  await game.until((status) => status.screen === "pause" && status.silenced);
  await keys.up("KeyZ");
  const away = await assertRests([child.pid], 0.5);

  await xdotool("windowfocus", window);
  await game.until((status) => !status.silenced);
  const paused = await assertRests([child.pid], 0.5);
  t.diagnostic(`share of a core, drawing in software: ${paused} paused, ${away} out of focus`);

  await keys.press("Escape");
  const { shots } = await game.screen("play");
  assert.equal((await game.ticks(30)).shots, shots);
});
