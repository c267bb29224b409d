// `./build.sh installs`. Each case compiles the committed game again, so `check` leaves them out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { desktop, openGame, run, scratch, TARGET } from "./desktop.mjs";
import { keyboardTour } from "./keyboard-tour.mjs";

async function installAndPlay(t, source) {
  const root = scratch(t);
  // The checkout's target folder has the dependencies built already. Its game must go, before and after,
  // or cargo would take one copy of the package for the other.
  const forgetGame = () => run("cargo", ["clean", "--release", "--package", "tidepool"]);
  await forgetGame();
  t.after(forgetGame);
  const { stderr } = await run("cargo", ["install", "--locked", "--root", root, "--target-dir", TARGET, ...source]);
  assert.match(stderr, /Compiling.* tidepool /);
  const { game, keys, leftovers } = await openGame(t, await desktop(t), [], join(root, "bin/tidepool"));
  await keyboardTour(game, keys);
  assert.deepEqual(leftovers(), []);
}

test("cargo install from a git URL", async (t) => {
  const clone = join(scratch(t), "tidepool");
  await run("git", ["clone", "--quiet", ".", clone]);
  await installAndPlay(t, ["--git", pathToFileURL(clone).href, "tidepool"]);
});

test("cargo install from the packaged crate", async (t) => {
  const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m);
  const unpacked = scratch(t);
  await run("cargo", ["package", "--locked", "--quiet", "--no-verify", "--allow-dirty"]);
  await run("tar", ["-xzf", join(TARGET, `package/tidepool-${version}.crate`), "-C", unpacked, "--strip-components=1"]);
  await installAndPlay(t, ["--path", unpacked]);
});
