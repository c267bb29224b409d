import assert from "node:assert/strict";
import test from "node:test";

import { DEBUG, RELEASE, run } from "../window/desktop.mjs";
import { newPage, serve } from "./browser.mjs";

for (const [name, options, outcome] of [
  ["7,200 ticks", { seed: 1, ticks: 7200 }, "running"],
  ["a full run", { seed: 2, invincible: true }, "won"],
  ["two minutes of riptide on hard", { start: "riptide", difficulty: "hard", bot: "novice", invincible: true, ticks: 7200 }, "running"],
]) {
  test(`debug, release and wasm agree on ${name}`, async (t) => {
    const flags = Object.entries(options).map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
    const native = async (program) => JSON.parse((await run(program, ["simulate", "--json", ...flags])).stdout);
    const inBrowser = async () => {
      const [site, { page, assertQuiet }] = [await serve(t), await newPage(t)];
      const logged = page.waitForEvent("console", (line) => line.text().startsWith("{"));
      await page.goto(`${site}?simulate&${new URLSearchParams(options)}`);
      const summary = JSON.parse((await logged).text());
      assertQuiet(site);
      return summary;
    };
    const [debug, release, wasm] = await Promise.all([native(DEBUG), native(RELEASE), inBrowser()]);
    t.diagnostic(`${release.checksum} after ${release.ticks} ticks`);
    assert.equal(release.outcome, outcome);
    assert.deepEqual(debug, release);
    assert.deepEqual(wasm, release);
  });
}
