// Every name that the page's query took in release 8a56885. This file is never edited.
import assert from "node:assert/strict";
import test from "node:test";

import { newPage, openGame, serve } from "./browser.mjs";

test("a query that simulates takes the run's options", async (t) => {
  const [site, { page }] = [await serve(t), await newPage(t)];
  const simulate = async (query) => {
    const logged = page.waitForEvent("console", (line) => line.text().startsWith("{"));
    await page.goto(`${site}?simulate&${query}`);
    return JSON.parse((await logged).text());
  };
  const { seed, difficulty, start, bot, ticks } = await simulate("seed=7&difficulty=hard&start=kelp&bot=novice&ticks=60&v=1");
  assert.deepEqual([seed, difficulty, start, bot, ticks], [7, "hard", "kelp", "novice", 60]);
  assert.equal((await simulate("bot=idle&ticks=9000")).outcome, "lost");
  assert.notEqual((await simulate("bot=idle&ticks=9000&invincible")).outcome, "lost");
});

test("a query that plays goes straight into the run, with its overlay", async (t) => {
  const { game } = await openGame(t, "?seed=7&difficulty=easy&start=kelp&bot=expert&invincible&overlay=compact");
  const status = await game.until((status) => status.shots > 0);
  assert.equal(status.overlay, "compact");
});
