// A run goes from one player to the next: by link between engines, and by file between builds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { desktop, keyboardOf, RELEASE, run, scratch } from "../window/desktop.mjs";
import { fixQuality, openGame, PHONE } from "./browser.mjs";
import { fingers } from "./fingers.mjs";
import { firefox, openBrowser } from "./windowed.mjs";

const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 1, before: fixQuality("low") };
const verify = async (source) => JSON.parse((await run(RELEASE, ["verify", "--json", source])).stdout);
const rows = (status) => status.items.map((item) => item.id);
const playedThrough = (game) => game.until((status) => status.screen === "opened-replay" && rows(status).includes("watch"));

function byKeys(game, keys) {
  const choose = async (row) => {
    await game.until((status) => status.ready && status.selected);
    await game.select(row, () => keys.press("ArrowDown"));
    await keys.press("Enter");
  };
  const fireUntil = async (holds) => {
    await keys.down("KeyZ");
    await game.until(holds);
    await keys.up("KeyZ");
  };
  return { game, choose, fireUntil, pause: () => keys.press("Escape"), back: () => keys.press("Escape"), hurry: () => keys.press("ArrowUp") };
}

async function byTouch(page, game) {
  const { tap } = await fingers(page, game);
  return { game, choose: tap, fireUntil: (holds) => game.until(holds), pause: () => tap("pause"), back: () => tap("back"), hurry: () => tap("speed") };
}

/** Plays until it has beaten this score, ends the run, and copies its message by the row called `share`. */
async function beat(score, share, { game, choose, fireUntil, pause }) {
  await game.screen("play");
  await fireUntil((status) => status.score > score);
  await pause();
  for (const [screen, row] of [["pause", "end-run"], ["results", share], ["share", "copy"]]) {
    await game.screen(screen);
    await choose(row);
  }
  await game.until((status) => status.clipboard === "copied");
}

/** Watches the opened replay to its end, races it, and sends the race back. */
async function answer({ ticks, score }, player) {
  const { game, choose, hurry, back } = player;
  await playedThrough(game);
  await choose("watch");
  await game.screen("replay");
  await hurry();
  assert.equal((await game.until((status) => status.tick === ticks)).score, score);
  await back();
  await playedThrough(game);
  await choose("race");
  await beat(score, "send-it-back", player);
}

test("a run by touch is raced with keys in another engine, and that race by touch in an empty profile", async (t) => {
  const onAPhone = async (address) => {
    const tab = await openGame(t, address, SHORT_PHONE);
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    return { ...tab, player: await byTouch(tab.page, tab.game), copied: () => tab.page.evaluate("navigator.clipboard.readText()") };
  };
  const fragmentOf = (message) => message.slice(message.indexOf("#replay="));

  const first = await onAPhone("?start=shallows/puff&difficulty=easy&seed=1");
  await first.player.choose("begin");
  await beat(0, "share", first.player);
  const dare = await first.copied();
  first.assertQuiet();
  await first.page.close();

  const env = await desktop(t);
  const second = await openBrowser(t, env, firefox);
  await second.game.screen("title");
  await second.focus();
  await second.evaluate(`console.info = (line) => (window.logged = line); location.hash = ${JSON.stringify(fragmentOf(dare))}`);
  await answer(await verify(dare), byKeys(second.game, keyboardOf(env)));
  const reply = await second.evaluate("window.logged");
  assert.deepEqual(second.complaints, []);
  second.child.kill();

  // A chat program has put a full stop after the link.
  const third = await onAPhone(`${fragmentOf(reply)}.`);
  await answer(await verify(reply), third.player);
  const scores = await Promise.all([dare, reply, await third.copied()].map(async (message) => (await verify(message)).score));
  assert.ok(scores[0] < scores[1] && scores[1] < scores[2], `${scores}`);
  third.assertQuiet();
});

test("a native recording is chosen, dropped and saved again, and leaving a link clears the address", async (t) => {
  const [file, saved] = ["story", "saved"].map((name) => join(scratch(t), `${name}.tidepool`));
  const native = JSON.parse((await run(RELEASE, ["simulate", "--json", "--record", file])).stdout);
  const { page, game, site, assertQuiet } = await openGame(t, "?seed=1&language=en#replay=H4sIAAAA");
  const { choose, back } = byKeys(game, page.keyboard);
  assert.deepEqual(rows(await game.screen("opened-replay")), ["done"]);
  await back();
  await game.screen("greeting");
  await choose("leave");
  await game.screen("title");
  assert.equal(page.url(), `${site}?language=en`);

  await choose("replays");
  await game.screen("replays");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose("choose-file")]);
  await chooser.setFiles(file);
  await playedThrough(game);
  // Only a replay that has made the result that it claims can be shared.
  await choose("share");
  await game.screen("share");
  const [download] = await Promise.all([page.waitForEvent("download"), choose("save-file")]);
  assert.match(download.suggestedFilename(), /^shallows-normal-[\d-]+\.tidepool$/);
  await download.saveAs(saved);
  assert.deepEqual(await verify(saved), native);

  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "story.tidepool"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [...readFileSync(file)]);
  await playedThrough(game);
  assertQuiet();
});

test("the last run outlasts a reload, and a code from the native game can be pasted", async (t) => {
  const { page, game, play, site, assertQuiet } = await openGame(t, "?start=shallows/puff");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = byKeys(game, page.keyboard);
  await player.choose("begin");
  await beat(0, "share", player);
  await play(site);
  for (const [screen, row] of [["title", "replays"], ["replays", "last-run"]]) {
    await game.screen(screen);
    await player.choose(row);
  }
  await playedThrough(game);

  const file = join(scratch(t), "lunge.tidepool");
  await run(RELEASE, ["simulate", "--start=kelp/lunge", "--record", file]);
  const code = readFileSync(file).toString("base64url");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Beat this: ${code}`);
  for (const paste of [() => player.choose("paste"), () => page.keyboard.press("Control+V")]) {
    await player.back();
    await game.screen("replays");
    await paste();
    await playedThrough(game);
  }
  assertQuiet();
});
