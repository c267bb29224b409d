import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { startRun } from "../window/keyboard-tour.mjs";
import { newPage, openGame, scoresIn, serve } from "./browser.mjs";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const told = (game, words) => game.until((status) => status.notices.some((notice) => words.test(notice)));

async function choose(page, game, id) {
  await game.select(id, () => page.keyboard.press("ArrowDown"));
  await page.keyboard.press("Enter");
}

async function turnOnAutomaticFire(page, game) {
  await choose(page, game, "options");
  await game.screen("options");
  await choose(page, game, "automatic-fire");
  await page.keyboard.press("Escape");
  await game.screen("title");
}

async function assertFiresByItself(page, game) {
  await game.select("play", () => page.keyboard.press("ArrowUp"));
  await startRun(game, () => page.keyboard.press("Enter"));
  await game.until((status) => status.shots > 0);
}

test("a score and a changed setting survive a reload", async (t) => {
  const { page, game, play, site, assertQuiet } = await openGame(t);
  await turnOnAutomaticFire(page, game);
  const playAfterReload = async () => {
    await play(site);
    await assertFiresByItself(page, game);
    await game.until((status) => status.score > 0);
    await page.keyboard.press("Escape");
    await game.screen("pause");
    await choose(page, game, "end-run");
    return (await game.screen("results")).score;
  };
  const scores = [await playAfterReload(), await playAfterReload()];

  const saves = await stored(page);
  assert.deepEqual(Object.keys(saves).sort(), ["tidepool/scores.toml", "tidepool/settings.toml"]);
  assert.deepEqual(scoresIn(saves["tidepool/scores.toml"]), scores);
  assertQuiet();
});

test("version 1 is read from localStorage, and a damaged item is set aside", async (t) => {
  const settings = readFileSync("tests/fixtures/v1/settings.toml", "utf8");
  const { page, game, play, site, assertQuiet } = await openGame(t);
  const saves = { "tidepool/settings.toml": settings, "tidepool/scores.toml": "[[[", other: "game" };
  await page.evaluate((saves) => void Object.assign(localStorage, saves), saves);
  await play(site);
  await told(game, /scores.toml.damaged-1/);
  assert.ok(game.status.muted);
  const after = { "tidepool/settings.toml": settings, "tidepool/scores.toml.damaged-1": "[[[", other: "game" };
  assert.deepEqual(await stored(page), after);
  assertQuiet();
});

test("with localStorage blocked the game says so and plays on", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const { page, game, assertQuiet } = await openGame(t, "", { before });
  await told(game, /save.*blocks storage/);
  await turnOnAutomaticFire(page, game);
  await assertFiresByItself(page, game);
  assertQuiet();
});

test("with localStorage full the game says so and plays on", async (t) => {
  const { page, game, assertQuiet } = await openGame(t);
  await page.evaluate(() => {
    for (let size = 1 << 24; size > 0; size >>= 1) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // Too big for the room that is left.
      }
    }
  });
  await turnOnAutomaticFire(page, game);
  await told(game, /Can't save settings.toml.*full/);
  await assertFiresByItself(page, game);
  assertQuiet();
});

test("a page that prefers reduced motion starts with shake off", async (t) => {
  const { page, game } = await openGame(t, "", { reducedMotion: "reduce" });
  for (const id of ["options", "screen-shake"]) {
    await choose(page, game, id);
    await game.screen("options");
  }
  await page.waitForFunction(() => localStorage["tidepool/settings.toml"]?.includes("shake = true"));
});

test("in another site's frame, WebKit's player is told once that saves won't last", async (t) => {
  const site = await serve(t);
  const host = await serve(t, (_, response) => response.end(`<!doctype html><iframe src="${site}"></iframe>`));
  const { page, game, play } = await newPage(t);
  await play(host);
  assert.deepEqual(game.status.notices, []);
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await play(host);
  await told(game, /forgets scores and settings when you close it/);
  await play(host);
  assert.deepEqual(game.status.notices, []);
});
