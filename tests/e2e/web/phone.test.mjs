// A short phone, by touch alone, with the overlay in use. Set PICTURES to a folder to keep what each step looked like.
import assert from "node:assert/strict";
import test from "node:test";

import { startRun } from "../window/keyboard-tour.mjs";
import { openGame, PHONE } from "./browser.mjs";
import { fingers } from "./fingers.mjs";

for (const viewport of [{ width: 390, height: 664 }, { width: 375, height: 553 }]) {
  test(`at ${viewport.width} by ${viewport.height}, reading the overlay holds time and costs no score`, async (t) => {
    const { page, game, assertQuiet } = await openGame(t, "", { ...PHONE, viewport, deviceScaleFactor: 1 });
    const { tap } = await fingers(page, game);
    const folder = process.env.PICTURES;
    const picture = (name) => folder && page.screenshot({ path: `${folder}/${viewport.height}-${name}.png` });
    await startRun(game, () => tap(game.status.selected));
    await tap("overlay");
    await game.until((status) => status.overlay === "compact" && status.score > 0);
    await picture("compact");

    await tap("overlay");
    const { tick } = await game.until((status) => status.overlay === "full");
    await tap("overlay Coroutines");
    assert.equal((await game.frames(10)).tick, tick);
    await picture("full");
    await tap("overlay Compact");
    await game.ticks(30);

    await tap("pause");
    await tap("end-run");
    const { score } = await game.screen("results");
    await picture("results");
    assert.match(await page.evaluate(() => Object.values(localStorage).join()), new RegExp(`score = ${score}\\b`));
    assertQuiet();
  });
}
