// Each way of leaving in mid-run keeps one entry for it, and its replay. hidden.test.mjs has the hidden tab.
import assert from "node:assert/strict";
import test from "node:test";

import { earnScore } from "../window/keyboard-tour.mjs";
import { newPage, scoresIn, serve, watch } from "./browser.mjs";

const loseContext = (page) => page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
const says = (page, words) => page.locator("#status-panel").getByText(words).waitFor();

/** Runs in the page. */
async function keptReplays() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("tidepool/replays"));
  return result(database.transaction("replays").objectStore("replays").getAllKeys());
}

/** A run with a score, in a tab beside another of the same site, which reads what is saved. */
async function scoringRun(t) {
  const site = await serve(t, (name, response) => name === "blank.html" && response.end("<!doctype html>"));
  const context = await (await newPage(t)).page.context().browser().newContext({ viewport: { width: 320, height: 240 } });
  t.after(() => context.close());
  const reader = await context.newPage();
  await reader.goto(`${site}blank.html`);
  const { page, game, play } = await watch(await context.newPage());
  await play(`${site}?seed=1`);
  await game.screen("greeting");
  await page.keyboard.press("Enter");
  const score = await earnScore(game, page.keyboard);
  const saved = async () => scoresIn(await reader.evaluate("localStorage['tidepool/scores.toml']"));
  assert.deepEqual(await saved(), []);
  return { page, reader, score, saved };
}

for (const [way, leave] of [
  ["Back", (page) => page.goBack()],
  ["a reload", (page) => page.reload()],
  ["closing the tab", (page) => page.close({ runBeforeUnload: true })],
  ["a lost GL context", (page) => loseContext(page).then(() => says(page, "scores have been saved"))],
]) {
  test(`${way} leaves one entry for the run, and its replay`, async (t) => {
    const { page, reader, score, saved } = await scoringRun(t);
    await leave(page);
    await reader.waitForFunction("localStorage['tidepool/scores.toml']?.includes('score = ')", null, { polling: 50 });
    await page.close();
    const scores = await saved();
    assert.ok(scores.length === 1 && scores[0] >= score, `${scores} saved, ${score} seen`);
    assert.match(`${await reader.evaluate(keptReplays)}`, new RegExp(`^v1r\\d+-last.tidepool,v1r\\d+-story-normal-${scores[0]}-\\d+.tidepool$`));
  });
}

test("after a lost GL context, a score that couldn't be saved isn't called safe", async (t) => {
  const { page } = await scoringRun(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await loseContext(page);
  await says(page, "couldn't be saved");
});
