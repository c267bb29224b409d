// A real X server, a real window on it, and real key presses.
import assert from "node:assert/strict";
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { PATIENCE_MS, Watcher } from "./watcher.mjs";

export const run = promisify(execFile);
export const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
export const DEBUG = join(TARGET, "debug/tidepool");
export const RELEASE = join(TARGET, "release/tidepool");

const X_KEYS = { Enter: "Return", Backquote: "grave", CapsLock: "Caps_Lock" };
const xKey = (key) => X_KEYS[key] ?? key.replace(/^Arrow/, "").replace(/^Key(.)$/, (_, letter) => letter.toLowerCase());

// Folders go only when the process does: a browser writes to its own as it closes, after a test's first hooks.
const folders = [];
process.on("exit", () => folders.forEach((folder) => spawnSync("rm", ["-rf", folder])));

/** An empty folder that lasts as long as the tests. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "tidepool-"));
  t.after(() => folders.push(folder));
  return folder;
}

/** Starts a program that ends with the test, if not before. */
export function start(t, program, args, options, signal = "SIGKILL") {
  const child = spawn(program, args, options);
  const closed = once(child, "close");
  t.after(() => child.kill(signal) && closed);
  return { child, closed };
}

/** The environment of a new user, on a display of their own. */
export async function desktop(t, serverArgs = []) {
  const args = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset", ...serverArgs];
  const { child } = start(t, "Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] }, "SIGTERM");
  const [number] = await once(createInterface(child.stdout), "line");
  const home = scratch(t);
  mkdirSync(join(home, "empty"));
  return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number}` };
}

export function xdotoolOf(env) {
  return async (...words) => (await run("xdotool", words.map(String), { env, timeout: PATIENCE_MS })).stdout.trim();
}

export function keyboardOf(env) {
  const send = (action) => (key) => xdotoolOf(env)(action, xKey(key));
  return { press: send("key"), down: send("keydown"), up: send("keyup") };
}

/** Starts a window manager, which full screen and closing a window need. */
export async function manageWindows(t, env) {
  const ready = join(env.HOME, "openbox-ready");
  start(t, "openbox", ["--startup", `touch ${ready}`], { env, stdio: "ignore" });
  await fileAppears(ready);
}

export async function fileAppears(path) {
  for (const began = Date.now(); !existsSync(path); await sleep(20)) assert.ok(Date.now() < began + PATIENCE_MS, path);
}

/** Starts the game from an empty folder, and waits for its first frame. */
export async function startGame(t, env, args, program = RELEASE) {
  const options = { cwd: join(env.HOME, "empty"), env: { ...env, TIDEPOOL_PROBE: "1" } };
  const { child, closed } = start(t, program, args, options);
  const game = new Watcher();
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  createInterface(child.stdout).on("line", (line) => game.hear(line));
  closed.then(([code]) => game.end(`the game ended with status ${code}: ${errors}`));
  await game.until(() => true);
  return { game, child, closed, errors: () => errors, leftovers: () => readdirSync(options.cwd) };
}

/** Starts the game in an X11 window, and gives it the keyboard. */
export async function openGame(t, env, args = [], program = RELEASE) {
  const xdotool = xdotoolOf(env);
  // X tells a window under the pointer that it has lost the focus just before giving it.
  await xdotool("mousemove", 1279, 799);
  const started = await startGame(t, env, args, program);
  const window = await xdotool("search", "--name", "^Tidepool");
  // Without a window manager nothing else would place it, size it or focus it.
  await xdotool("windowmove", window, 0, 0, "windowsize", window, 800, 600, "windowfocus", "--sync", window);
  await started.game.frames(2);
  return { ...started, keys: keyboardOf(env), xdotool, window };
}

export const savedScores = async (env) => JSON.parse((await run(RELEASE, ["scores", "--json"], { env })).stdout).scores;

export function assertNoBuildPaths(file) {
  const bytes = readFileSync(file);
  for (const folder of [resolve("src"), join(process.env.CARGO_HOME ?? homedir(), "/")]) {
    assert.ok(!bytes.includes(folder), `${file} holds ${folder}`);
  }
}

/** The share of one core that the processes use, once it is below `limit`. They get a few tries to settle. */
export async function assertRests(pids, limit) {
  const shares = [];
  while (shares.length < 6) {
    shares.push(await coreShare(pids, 2));
    if (shares.length > 1 && shares.at(-1) < limit) return shares.at(-1).toFixed(2);
  }
  throw new Error(`shares of a core: ${shares}`);
}

async function coreShare(pids, seconds) {
  const CLOCK_TICKS_PER_SECOND = 100;
  const used = (pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
    return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_PER_SECOND;
  };
  const total = () => pids.reduce((sum, pid) => sum + used(pid), 0);
  const [before, began] = [total(), performance.now()];
  await new Promise((wake) => setTimeout(wake, seconds * 1000));
  return (total() - before) / ((performance.now() - began) / 1000);
}
