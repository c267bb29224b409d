// Quality on a dense phone screen.
import assert from "node:assert/strict";
import { test } from "node:test";

import { fixQuality, openGame, PHONE } from "./browser.mjs";

const DENSE_PHONE = { ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 3 };

const canvasWidth = (page, width) => page.waitForFunction((it) => document.querySelector("canvas").width === it, width);

test("a phone that can't keep up draws fewer pixels, and taps still land", async (t) => {
  // Every frame is slow, however fast the machine that runs the test.
  const before = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        for (const until = performance.now() + 40; performance.now() < until; );
        draw(time);
      });
  };
  const { page, game, assertQuiet } = await openGame(t, "", { ...DENSE_PHONE, before });
  const [first] = game.history;
  assert.equal(first.quality, "high");
  await game.until((status) => status.quality === "low");
  await canvasWidth(page, Math.floor(375 * 1.5));

  const row = first.items.find((item) => item.id === "options");
  await page.touchscreen.tap(row.x, row.y);
  await game.screen("options");
  assertQuiet();
});

test("a quality that is chosen stays", async (t) => {
  const { page, game } = await openGame(t, "", { ...DENSE_PHONE, before: fixQuality("medium") });
  await canvasWidth(page, 375 * 2);
  await game.until((status) => status.frame > 60);
  assert.deepEqual(new Set(game.history.map((status) => status.quality)), new Set(["medium"]));
});
